// Bytecode for the browser. Only Pyodide's own Python can write what it will read.
import { answer, installed } from "./exchange.mjs";

/** @type {import("pyodide")} */
const { loadPyodide } = installed("pyodide");

const COMPILE = `
import sys
for name in modules:
    __import__(name)
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]

import base64, json, py_compile, pathlib, site
stdlib, found = pathlib.Path(site.getsitepackages()[0]).parent, {}
for spec in specs:
    if spec and (spec.origin or "").endswith(".py"):
        archive = getattr(spec.loader, "archive", stdlib)
        path = pathlib.Path(spec.origin).relative_to(archive)
        pathlib.Path("source").write_bytes(spec.loader.get_data(spec.origin))
        timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile("source", "compiled", str(stdlib / path), True, invalidation_mode=timeless)
        found[str(path)] = base64.b64encode(pathlib.Path("compiled").read_bytes()).decode()
json.dumps(found)
`;

// Answers, in base64 and by its source's path from the standard library's folder, with every module
// that is loaded once Python has started and imported `modules`.
await answer(async (/** @type {{libraries: string, modules: string[]}} */ { libraries, modules }) => {
  // Column numbers would be a fifth of the size, and only underline a library's own line.
  const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env });
  pyodide.mountNodeFS(pyodide.runPython("import site; site.getsitepackages()[0]"), libraries);
  return JSON.parse(pyodide.runPython(COMPILE, { globals: pyodide.toPy({ modules }) }));
});
