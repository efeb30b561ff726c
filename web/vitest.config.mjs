import { parse } from "smol-toml";

const packs = {
  name: "packs",
  transform: (text, path) =>
    path.endsWith(".toml") ? `export default ${JSON.stringify(parse(text))}` : null,
};

export default {
  plugins: [packs],
  test: { environment: "happy-dom", include: ["tests/*.test.ts"] },
};
