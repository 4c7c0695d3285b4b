// Runs one job of tools/build/in_pyodide.py: request.zip in the working folder becomes result.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, and Pyodide is all one line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [modules, job, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")));
// Tracebacks keep their line numbers; columns are of no use without the sources.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.mkdirTree("tools/build");
for (const name of ["imports.py", "in_pyodide.py"]) {
  pyodide.FS.writeFile(`tools/build/${name}`, readFileSync(new URL(`../${name}`, import.meta.url)));
}
pyodide.FS.writeFile("request.zip", readFileSync("request.zip"));
pyodide.pyimport("tools.build.in_pyodide").main(job);
writeFileSync("result.zip", pyodide.FS.readFile("result.zip"));
