// Usage: node compile.mjs PYODIDE_FOLDER OPTIMIZATION_LEVEL < sources.zip > bytecode.zip
// Replaces each module by its bytecode, so that no visitor's browser has to compile it.

import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, level] = process.argv.slice(2);
const COMPILE = String.raw`
import importlib.util, marshal, re, zipfile

# numpy's tests, type stubs, C headers and tools for building extensions
UNUSED = re.compile(r"^numpy/(.*/)?(tests|include|f2py|_examples|_pyinstaller)/|\.(pyi|pxd|a)$|/$")
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)

with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
    for name in sources.namelist():
        if UNUSED.search(name):
            continue
        content = sources.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=${Number(level)})
            content = HEADER + marshal.dumps(code)
            name += "c"
        compiled.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
`;

const sources = await buffer(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// With a fixed seed the same sources give the same bytes, and browsers keep what they have.
const options = { indexURL: folder, stdout: console.error, env: { PYTHONHASHSEED: "0" } };
try {
  const pyodide = await loadPyodide(options);
  pyodide.FS.writeFile("/in.zip", sources);
  pyodide.runPython(COMPILE);
  process.stdout.write(pyodide.FS.readFile("/out.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
