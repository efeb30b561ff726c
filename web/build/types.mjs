// Turns the server's JSON Schema, on standard input, into src/client/generated/wire.ts.
import { mkdir, writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const folder = new URL("../src/client/generated/", import.meta.url);
const types = await compile(await json(process.stdin), "Wire", {
  ignoreMinAndMaxItems: true,
  bannerComment: "// Generated from the server's types by ./check. Do not edit.",
});
await mkdir(folder, { recursive: true });
await writeFile(new URL("wire.ts", folder), types);
