// The load driver. A line of input calls a method of a named group, and a line of output answers.

import { createInterface } from "node:readline";
import { Group } from "./group.js";

const groups = {};
for await (const line of createInterface({ input: process.stdin })) {
  const { group, method, fields } = JSON.parse(line);
  groups[group] ??= new Group();
  const start = performance.now();
  const report = await groups[group][method](fields);
  console.log(JSON.stringify({ ...report, seconds: (performance.now() - start) / 1000 }));
}
process.exit();
