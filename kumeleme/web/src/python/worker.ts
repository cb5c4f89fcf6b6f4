// Pyodide, started from packs in memory. Importing this file gives its text: see `tools/bundle.mjs`.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Call, FromWorker, ToWorker, Unpacked } from "./messages";

type Files = Map<string, Uint8Array<ArrayBuffer>>;

const STDLIB = "/lib/python3.14";

const tell = (message: FromWorker) => postMessage(message);
const crash = (cause: unknown) => tell({ crash: String(cause).slice(0, 300) });

function write(FS: PyodideAPI["FS"], folder: string, files: Files): void {
  for (const inner of new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/") + 1)))) {
    FS.mkdirTree(`${folder}/${inner}`);
  }
  for (const [path, bytes] of files) FS.writeFile(`${folder}/${path}`, bytes, { canOwn: true });
}

/** Compiles Pyodide, and gives the function that starts it once the standard library has come. */
async function prepare(engine: Files): Promise<(stdlib: Files) => Promise<PyodideAPI>> {
  function load(name: string) {
    const source = `${new TextDecoder().decode(engine.get(name))}\n//# sourceURL=${name}`;
    return import(`data:text/javascript,${encodeURIComponent(source)}`);
  }
  const compiling = WebAssembly.compile(engine.get("pyodide.asm.wasm") ?? new Uint8Array());
  const loader: { loadPyodide: typeof loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  // Pyodide fetches its own files. It gets them from memory, and is left no way to the network.
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiating = compiling.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
    // Where this fails, Pyodide only warns and then waits for ever.
    instantiating.catch(crash);
    return instantiating;
  };
  return (stdlib) =>
    loader.loadPyodide({
      indexURL: "file:///",
      createPyodideModule,
      lockFileContents: new TextDecoder().decode(engine.get("pyodide-lock.json")),
      // As files, because from a zip Python compiles each module twice.
      fsInit: async (FS) => write(FS, STDLIB, stdlib),
      env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: STDLIB },
    });
}

let start: Awaited<ReturnType<typeof prepare>> | undefined;
let pyodide: PyodideAPI;

/** The first pack is Pyodide and the second its standard library; see `kumeleme/site/packs.py`. */
async function install({ files: sizes, bytes }: Unpacked): Promise<string> {
  let end = 0;
  const files = new Map(sizes.map(([path, size]) => [path, new Uint8Array(bytes).subarray(end, (end += size))]));
  if (!start) start = await prepare(files);
  else if (!pyodide) pyodide = await start(files);
  else write(pyodide.FS, `${STDLIB}/site-packages`, files);
  return "null";
}

function answer({ module, request, file }: Call): string {
  if (file) pyodide.FS.writeFile("/tmp/dosya", new Uint8Array(file));
  const send = (event: string) => tell({ event });
  return pyodide.pyimport("kumeleme.browser.exchange").answer(module, JSON.stringify(request), send);
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    tell({ result: "bytes" in data ? await install(data) : answer(data) });
  } catch (error) {
    crash(error instanceof Error ? error.message.trim().split("\n").pop() : error);
  }
};

/** Stands for this file's text. */
export default "" as string;
