"""`kumeleme derle`, `sun` and `yeni`."""

import argparse
import errno
import gc
import logging
import os
import sys
from pathlib import Path

from kumeleme.cli.arguments import Commands, whole_number
from kumeleme.errors import InputError

_WSAEACCES = 10013


def add_commands(commands: Commands) -> None:
    about = "siteyi, PDF'leri ve yanıt anahtarını derler"
    build = commands.add_parser("derle", help=about, description=about)
    build.add_argument("--cikti", type=Path, metavar="KLASÖR", help="varsayılan: site")
    build.set_defaults(run=_build, extra="site")

    about = "siteyi bu bilgisayarda gösterir, her değişiklikte yeniler"
    serve = commands.add_parser("sun", help=about, description=about)
    serve.add_argument(
        "--port", type=whole_number(1, 65535), default=8000, metavar="N", help="varsayılan: 8000"
    )
    serve.set_defaults(run=_serve, extra="site")

    about = "tek küçük dersi olan yeni bir ders dizisi başlatır"
    start = commands.add_parser("yeni", help=about, description=about)
    start.add_argument("klasor", type=Path, metavar="KLASÖR", help="yeni ya da boş bir klasör")
    start.set_defaults(run=_start, extra="site")


def _start(arguments: argparse.Namespace) -> None:
    from kumeleme.site.starting import start_course

    start_course(arguments.klasor)
    print(f"Hazır. {arguments.klasor} klasörüne gir ve şunu çalıştır: kumeleme sun")


def _course_files() -> tuple[Path, Path]:
    """The configuration, and where the site goes unless told."""
    from kumeleme.loader.settings import find_course

    # MkDocs is pinned, so Material's notice about MkDocs 2 does not concern an author.
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    logging.getLogger("mkdocs").addHandler(logging.StreamHandler())
    # A build makes many objects that last, which the collector would visit in vain.
    gc.set_threshold(50_000)
    # A thread that writes a PDF's pictures waits this long for its turn after each file.
    sys.setswitchinterval(0.0005)
    course = find_course()
    print(course.named)
    return course.file, Path(os.path.relpath(course.site) if course.is_here else "site")


def _build(arguments: argparse.Namespace) -> None:
    config, usual = _course_files()
    from kumeleme.site.plugin import build_site

    site = arguments.cikti or usual
    print("Derleniyor…", flush=True)
    build_site(config, site.resolve())
    gc.freeze()  # or Python would search them all once more as it exits
    print(f"Hazır. Tarayıcıda aç: {site / 'index.html'}")


def _serve(arguments: argparse.Namespace) -> None:
    config, _ = _course_files()
    from kumeleme.site.plugin import serve_site

    # MkDocs would log each time that our error page is shown.
    logging.getLogger("mkdocs.livereload").addFilter(lambda r: "code 409" not in r.getMessage())
    print(
        f"Derleme bitince http://127.0.0.1:{arguments.port}/ açılabilir. Çıkış: Ctrl+C", flush=True
    )
    try:
        serve_site(config, arguments.port)
    except OSError as error:
        # Windows calls a port that another program holds forbidden.
        if error.filename or error.errno not in (errno.EADDRINUSE, errno.EACCES, _WSAEACCES):
            raise
        raise InputError(
            f"{arguments.port} numaralı port dolu. --port ile başkasını seç."
        ) from None
