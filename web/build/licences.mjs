import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** The notices of the packages in the bundle, which their licences ask us to pass on. */
export async function licences(web, metafile) {
  const names = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = await Promise.all([...new Set(names)].sort().map((name) => notice(web, name)));
  return [...notices, await iconNotice(web)].join(`\n\n${"-".repeat(80)}\n\n`);
}

async function notice(web, name) {
  const folder = join(web, "node_modules", name);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return `${name}\n\n${await readFile(join(folder, file), "utf8")}`;
  const { license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  return `${name}\n\nLicence: ${license}`;
}

async function iconNotice(web) {
  const path = join(web, "node_modules/@iconify-json/fluent-emoji-flat/info.json");
  const { name, author, license } = JSON.parse(await readFile(path, "utf8"));
  return `${name}\n\nCopyright (c) ${author.name}. Licence: ${license.title}, ${license.url}`;
}
