"""Each lesson's part and number, as the reader sees them."""

from typing import NamedTuple

from kumeleme.loader.assembly import Assembled


class Standing(NamedTuple):
    """A lesson's place in the course. Either may be empty."""

    part: str
    number: str


def standings(course: Assembled) -> dict[str, Standing]:
    """By path under `docs`. The parts are the outermost sections that divide the lessons."""
    sources = [page.source for page in course.lessons]
    paths = [course.settings.sections.get(source.uri, ()) for source in sources]
    while len({path[:1] for path in paths}) == 1 and paths[0]:
        paths = [path[1:] for path in paths]
    return {
        source.uri: Standing("".join(path[:1]), "" if source.meta.get("numarasiz") else str(number))
        for number, (source, path) in enumerate(zip(sources, paths, strict=True), 1)
    }
