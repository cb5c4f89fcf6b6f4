// Each entry becomes a classic script, because a page opened from a folder cannot load modules.
import { readFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { answer, installed } from "./exchange.mjs";

/** @type {import("esbuild")} */
const esbuild = installed("esbuild");
const web = fileURLToPath(new URL("..", import.meta.url));

/** @type {import("esbuild").Plugin} Every current browser reads WOFF2. Two of the fonts come from `site/fonts.py`. */
const woff2Only = {
  name: "woff2-only",
  setup(build) {
    build.onLoad({ filter: /katex\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/@font-face \{[^}]*KaTeX_(Main-Regular|Math-Italic)\.[^}]*\}/g, "")
        .replace(/, url\([^)]*\) format\("\w+"\)/g, ""),
      loader: "css",
    }));
  },
};

const shared = {
  absWorkingDir: web,
  nodePaths: [join(process.cwd(), "node_modules")],
  alias: { kumeleme: join(web, "src") },
  bundle: true,
  minify: true,
  charset: /** @type {const} */ ("utf8"),
  target: ["chrome100", "firefox115", "safari16"],
  logLevel: /** @type {const} */ ("silent"),
};

/** @type {import("esbuild").Plugin} From a folder, a worker can only be started from its text. */
const workerAsText = {
  name: "worker-as-text",
  setup(build) {
    build.onLoad({ filter: /worker\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** @param {string} contents An entry's source. The styles that it imports travel inside it. */
async function script(contents) {
  const { outputFiles } = await esbuild.build({
    ...shared,
    stdin: { contents, resolveDir: web },
    outdir: "out",
    write: false,
    loader: { ".svg": "dataurl", ".png": "dataurl" },
    plugins: [workerAsText],
  });
  const [code, styles] = [".js", ".css"].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text);
  const style = `Object.assign(document.createElement("style"),{textContent:${JSON.stringify(styles)}})`;
  return styles ? `document.head.append(${style});${code}` : (code ?? "");
}

/** @param {string} palette */
async function styleSheet(palette) {
  const { outputFiles } = await esbuild.build({
    ...shared,
    entryPoints: ["styles/site.css"],
    outdir: "out",
    write: false,
    loader: { ".woff2": "file" },
    assetNames: "fonts/[name]",
    footer: { css: palette },
    plugins: [woff2Only],
  });
  return outputFiles.map(({ path, contents }) => [relative(join(web, "out"), path).replaceAll(sep, "/"), contents]);
}

// Answers with each file in base64, by its path under `assets`, or with the faults of a script.
await answer(async (/** @type {{entries: Record<string, string>, palette: string}} */ { entries, palette }) => {
  try {
    const scripts = Object.entries(entries).map(async ([name, source]) => [name, await script(source)]);
    const files = [...(await Promise.all(scripts)), ...(await styleSheet(palette))];
    return { files: Object.fromEntries(files.map(([name, data]) => [name, Buffer.from(data ?? "").toString("base64")])) };
  } catch (error) {
    const { errors } = /** @type {import("esbuild").BuildFailure} */ (error);
    if (!errors) throw error;
    return { errors: errors.map(({ text, location }) => [resolve(web, location?.file ?? ""), location?.line ?? 1, text]) };
  }
});
