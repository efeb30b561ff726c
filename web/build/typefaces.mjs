// Cuts typefaces down to the letters that are used, which keeps a first visit in Arabic light.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const require = createRequire(import.meta.url);

/** Each is one weight, which stands for all. `ranges` are code points, as CSS writes them. */
const FACES = [
  {
    family: "Baloo Bhaijaan Arabic",
    file: "@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-arabic-wght-normal.woff2",
    weight: 560,
    // After Arabic's own come the letters that it borrows for foreign names.
    ranges: ["60C-655", "660-66C", "67E", "686", "698", "6A4", "6A9", "6AF", "6CC"],
  },
  {
    // For the digits, punctuation and few Latin names on a page in Arabic.
    family: "Fredoka Basic",
    file: "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2",
    weight: 560,
    ranges: ["20-7E", "A0", "AB", "B7", "BB", "D7", "2000-206F", "2212"],
  },
];

function lettersIn(range) {
  const [first, last = first] = range.split("-").map((hex) => Number.parseInt(hex, 16));
  return Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step));
}

function fontFace({ family, file, ranges }) {
  return `@font-face {
    font-family: "${family}";
    font-weight: 300 700;
    font-display: swap;
    src: url("subset:${file}") format("woff2");
    unicode-range: ${ranges.map((range) => `U+${range}`).join()};
  }`;
}

/** `import "typefaces:subsets"` declares them. A browser fetches one only to show its letters. */
export const typefaces = {
  name: "typefaces",
  setup(build) {
    build.onResolve({ filter: /^typefaces:/ }, () => ({ path: "subsets", namespace: "typefaces" }));
    build.onLoad({ filter: /./, namespace: "typefaces" }, () => ({
      contents: FACES.map(fontFace).join("\n"),
      loader: "css",
    }));
    build.onResolve({ filter: /^subset:/ }, ({ path }) => {
      const face = FACES.find(({ file }) => path === `subset:${file}`);
      // The licences are found by the folders of what is bundled.
      return { path: `node_modules/${face.file}`, namespace: "subset", pluginData: face };
    });
    build.onLoad({ filter: /./, namespace: "subset" }, async ({ pluginData: face }) => {
      const whole = await readFile(require.resolve(face.file));
      const letters = face.ranges.flatMap(lettersIn).join("");
      const options = { targetFormat: "woff2", variationAxes: { wght: face.weight } };
      return { contents: await subsetFont(whole, letters, options), loader: "file" };
    });
  },
};
