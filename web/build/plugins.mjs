import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { parse } from "smol-toml";

const iconSet = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");

/** `import trophy from "prop:trophy"` is a data URL of that one picture from the icon set. */
export const props = {
  name: "props",
  setup(build) {
    build.onResolve({ filter: /^prop:/ }, ({ path }) => ({
      path: path.slice("prop:".length),
      namespace: "prop",
    }));
    build.onLoad({ filter: /./, namespace: "prop" }, ({ path }) => {
      const icon = iconSet.icons[path];
      if (!icon) return { errors: [{ text: `The icon set has no "${path}"` }] };
      const box = `0 0 ${icon.width ?? iconSet.width} ${icon.height ?? iconSet.height}`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
      return { contents: `data:image/svg+xml,${encodeURIComponent(svg)}`, loader: "text" };
    });
  },
};

/** A built-in content pack, for a page that starts from it. */
export const packs = {
  name: "packs",
  setup(build) {
    build.onLoad({ filter: /\.toml$/ }, async ({ path }) => ({
      contents: JSON.stringify(parse(await readFile(path, "utf8"))),
      loader: "json",
    }));
  },
};

/** A stylesheet, with its lengths in dvh made to work in every browser: see kit/viewport.css. */
async function readStyles(path) {
  const css = await readFile(path, "utf8");
  if (basename(path) === "viewport.css") return css;
  return css.replace(/(-?[\d.]+)dvh\b/g, "calc($1 * var(--dvh))");
}

export const styles = {
  name: "styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await readStyles(path),
      loader: "css",
    }));
  },
};

/**
 * esbuild puts all stylesheets into the first page's, even those of code that is fetched later.
 * So each in one of these folders is a file of its own, which its importer asks for.
 */
export const lateStyles = {
  name: "late-styles",
  setup(build) {
    const { absWorkingDir, minify, target } = build.initialOptions;
    const isLate =
      /^.src.(games.(?!shared)|pages.(builder|classroom|parents|passport|puzzles|replay|site))/;
    build.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (!isLate.test(path.slice(absWorkingDir.length - 1))) return;
      if (suffix) {
        const options = { loader: "css", minify, target };
        const { code } = await build.esbuild.transform(await readStyles(path), options);
        return { contents: code, loader: "file" };
      }
      const contents = `import url from "./${basename(path)}?file";
        import { needStyles } from ${JSON.stringify(join(absWorkingDir, "src/kit/styles.ts"))};
        needStyles("assets/" + url);`;
      return { contents, loader: "js" };
    });
  },
};

/**
 * esbuild makes a chunk for each set of entry points that share some code, which would cut the first
 * page into forty. So all that is fetched later imports the whole of the first page's code.
 */
export const oneFirstChunk = {
  name: "one-first-chunk",
  setup(build) {
    const { absWorkingDir } = build.initialOptions;
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      if (found.errors.length > 0) return { errors: found.errors };
      return { path: relative(absWorkingDir, found.path), namespace: "later" };
    });
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => {
      const file = JSON.stringify(join(absWorkingDir, path));
      const contents = `import "./src/pages/App";
        import * as code from ${file};
        export * from ${file};
        export default Reflect.get(code, "default");`;
      return { contents, loader: "js", resolveDir: absWorkingDir };
    });
  },
};
