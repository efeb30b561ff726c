import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const MIT = `Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.`;

/** The notices of the packages in the bundle, which their licences ask us to pass on. */
export async function licences(web, inputs) {
  const names = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = await Promise.all([...new Set(names)].sort().map((name) => notice(web, name)));
  const server = await readFile(join(web, "build/server-notices.txt"), "utf8");
  return [...notices, await iconNotice(web), server].join(`\n\n${"-".repeat(80)}\n\n`);
}

async function notice(web, name) {
  const folder = join(web, "node_modules", name);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence text to pass on.`);
  return `${name}\n\n${await readFile(join(folder, file), "utf8")}`;
}

/** The icons' package names their licence, but leaves its text out. */
async function iconNotice(web) {
  const path = join(web, "node_modules/@iconify-json/fluent-emoji-flat/info.json");
  const { name, author, license } = JSON.parse(await readFile(path, "utf8"));
  if (license.spdx !== "MIT") throw new Error(`${name} is no longer under the MIT licence.`);
  return `${name}\n\nMIT License\n\nCopyright (c) ${author.name}.\n\n${MIT}`;
}
