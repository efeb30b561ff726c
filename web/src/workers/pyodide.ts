/** Fetching Pyodide, and starting it with the application installed. */

import type { Lockfile, PyodideInterface } from "pyodide";
import { fail, type SiteFiles } from "./files";
import type { Runtime, SiteFile } from "./protocol";

export interface Python {
  /** The module `spacetable.browser.bridge`. */
  bridge: ReturnType<PyodideInterface["pyimport"]>;
  loadLibrary(name: string): Promise<void>;
}

/** Gives the function that starts it. Throws a `DownloadFault`. */
export async function downloadPython(
  site: SiteFiles,
  runtime: Runtime,
  onProgress: (share: number) => void,
): Promise<() => Promise<Python>> {
  const { wasm, standardLibrary, application } = runtime;
  const total = wasm.size + standardLibrary.size + application.size;
  let received = 0;
  const bytesOf = async (file: SiteFile): Promise<ArrayBuffer> => {
    const count = (bytes: number): void => {
      received += bytes;
      onProgress(received / total);
    };
    return (await site.get(file, count)).arrayBuffer();
  };
  const scriptAt = (path: string) =>
    import(site.urlOf(path)).catch((error) =>
      fail(error instanceof SyntaxError ? "old_browser" : "network"),
    );
  const [loader, module, binary, library, ours] = await Promise.all([
    scriptAt(runtime.loader) as Promise<typeof import("pyodide")>,
    scriptAt(runtime.module),
    bytesOf(wasm).then(requireCompiling),
    bytesOf(standardLibrary),
    bytesOf(application),
  ]);

  return async () => {
    const indexURL = site.urlOf("python/");
    const pyodide = await withFetchAnswering(
      { [`${indexURL}pyodide.asm.wasm`]: binary, [`${indexURL}python_stdlib.zip`]: library },
      () =>
        loader.loadPyodide({
          indexURL,
          createPyodideModule: module.default,
          lockFileContents: { info: runtime.buildInfo, packages: {} } as Lockfile,
          // No package is ever asked for. Its default is another host.
          packageBaseUrl: indexURL,
          enableRunUntilComplete: false,
        }),
    );
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
    const install = (archive: ArrayBuffer): void =>
      pyodide.unpackArchive(archive, "zip", { extractDir });
    // Imports leave no garbage, and looking for it is a fifth of their time.
    const gc = pyodide.pyimport("gc");
    gc.disable();
    install(ours);
    const bridge = pyodide.pyimport("spacetable.browser.bridge");
    gc.freeze();
    gc.enable();
    return {
      bridge,
      async loadLibrary(name) {
        const file = runtime.libraries[name];
        if (file) install(await (await site.get(file)).arrayBuffer());
      },
    };
  };
}

/** Pyodide would wait for ever on a module that the browser, or its host's policy, refuses. */
async function requireCompiling(binary: ArrayBuffer): Promise<ArrayBuffer> {
  await WebAssembly.compile(binary).catch(() => fail("old_browser"));
  return binary;
}

/** Pyodide takes no bytes. It fetches its files by fixed names, and needs the right type for one. */
async function withFetchAnswering<T>(
  bodies: Record<string, ArrayBuffer>,
  work: () => Promise<T>,
): Promise<T> {
  const { fetch } = globalThis;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(bodies[String(url)], { headers });
  try {
    return await work();
  } finally {
    globalThis.fetch = fetch;
  }
}
