// Bundles the client: node build/bundle.mjs [--watch] [folder]
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as esbuild from "esbuild";
import { licences } from "./licences.mjs";
import { pageHtml } from "./page.mjs";
import { lateStyles, oneFirstChunk, packs, props, styles } from "./plugins.mjs";
import { typefaces } from "./typefaces.mjs";
import { words } from "./words.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const { values, positionals } = parseArgs({
  options: { watch: { type: "boolean" } },
  allowPositionals: true,
});
const folder = resolve(positionals[0] ?? join(web, "../src/spacetable/server/static"));
const assets = join(folder, "assets");

// The oldest that the client works in. Hand-me-down tablets are what children play on.
const browsers = JSON.parse(await readFile(join(web, "build/browsers.json"), "utf8"));

// Only the static site uses these. `spacetable site` gives them their names.
const workerOptions = {
  absWorkingDir: web,
  entryPoints: ["src/workers/python-worker.ts", "src/workers/service-worker.ts"],
  outdir: join(folder, "workers"),
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
  metafile: true,
};

const catalogues = words();

const page = {
  name: "page",
  setup(build) {
    build.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      const outputs = Object.entries(metafile.outputs);
      const [script, { cssBundle }] = outputs.find(([, out]) => out.entryPoint === "src/main.tsx");
      // The other entry points' stylesheets only repeat parts of that one.
      const repeats = outputs.map(([, out]) => out.cssBundle).filter((one) => one !== cssBundle);
      await Promise.all(repeats.map((path) => path && rm(resolve(web, path), { force: true })));
      const [icon] = outputs.find(([path]) => /favicon-\w+\.svg$/.test(path));
      const url = (path) => `assets/${basename(path)}`;
      const html = pageHtml({
        script: url(script),
        style: url(cssBundle),
        icon: url(icon),
        words: catalogues.written,
      });
      await writeFile(join(folder, "index.html"), html);
      const workers = await esbuild.build(workerOptions);
      const inputs = Object.keys({ ...metafile.inputs, ...workers.metafile.inputs });
      await writeFile(join(assets, "licences.txt"), await licences(web, inputs));
    });
  },
};

const options = {
  absWorkingDir: web,
  entryPoints: ["src/main.tsx", "src/kit/art/favicon.svg"],
  outdir: assets,
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  target: [
    "es2022",
    ...Object.entries(browsers).map(([name, version]) => name + version),
    `ios${browsers.safari}`,
  ],
  minify: !values.watch,
  sourcemap: Boolean(values.watch),
  metafile: true,
  loader: { ".woff2": "file", ".svg": "copy" },
  plugins: [oneFirstChunk, props, catalogues.plugin, packs, typefaces, lateStyles, styles, page],
  logLevel: values.watch ? "info" : "warning",
};

await rm(assets, { recursive: true, force: true });
if (values.watch) await (await esbuild.context(options)).watch();
else await esbuild.build(options);
