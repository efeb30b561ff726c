// Compiles a folder's Python with Pyodide's: node compile.mjs PYODIDE FOLDER OPTIMIZE
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
// The same sources must give the same bytes, so that devices fetch only what has changed.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/sources", folder);
const hasCompiled = python.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode

options = {"stripdir": "/sources", "invalidation_mode": PycInvalidationMode.UNCHECKED_HASH}
compile_dir("/sources", quiet=1, legacy=True, optimize=${Number(optimize)}, **options)
`);
process.exitCode = hasCompiled ? 0 : 1;
