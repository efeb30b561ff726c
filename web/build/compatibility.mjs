// Lists what a bundle uses that a browser in browsers.json lacks: node build/compatibility.mjs FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as acorn from "acorn";
import { simple as walkScript } from "acorn-walk";
import * as cssTree from "css-tree";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { safari, chrome, firefox } = require("./browsers.json");
const oldest = { safari, safari_ios: safari, chrome, chrome_android: chrome, firefox };

/** What the client asks for before it uses it, or is no worse without. */
const OPTIONAL = new Set([
  // Asked for first.
  "navigator.audioSession",
  "navigator.wakeLock",
  ".moveBefore()",
  // Signals use it only as a key.
  "Symbol.dispose",
  // d3-zoom calls it only on a scale that it is given.
  ".range()",
  // smol-toml uses it only if it is told to.
  "Temporal",
  // The ICU parser calls it only for a time of day, which no entry has.
  ".getHourCycles()",
  // A touch screen has no pointer.
  "cursor",
  "resize",
  // Without them a page is drawn more slowly or more plainly, or printed with default margins.
  "content-visibility",
  "contain-intrinsic-size",
  "hyphenate-limit-chars",
  "scrollbar-color",
  "text-size-adjust",
  "font-family: ui-rounded",
  "font-family: ui-monospace",
  "@page",
  "size",
]);

const UNITS = [
  [/^d(vh|vw|vmin|vmax|vi|vb)$/, "viewport_percentage_units_dynamic"],
  [/^s(vh|vw|vmin|vmax|vi|vb)$/, "viewport_percentage_units_small"],
  [/^l(vh|vw|vmin|vmax|vi|vb)$/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

/** Whether `browser` has a feature of MDN's data, unprefixed or with the given prefix. */
function has(browser, feature, prefix) {
  const isReached = (version) =>
    Boolean(version) && Number.parseFloat(version.replace("≤", "")) <= Number(oldest[browser]);
  return [feature.__compat.support[browser]]
    .flat()
    .some(
      (one) =>
        isReached(one.version_added) &&
        !isReached(one.version_removed) &&
        !one.flags &&
        !one.alternative_name &&
        one.prefix === prefix,
    );
}

/** The features called `name` anywhere under `group`. */
function named(group, name) {
  return Object.entries(group).flatMap(([key, feature]) => {
    if (key === "__compat") return [];
    return key === name && feature.__compat ? [feature] : named(feature, name);
  });
}

function hasPrefixedTwin(declaration, block) {
  return block?.children.some(({ property }) => property === `-webkit-${declaration.property}`);
}

/** Calls `use(name, features, isPrefixed)` for all that a stylesheet uses. Any one feature will do. */
function readStyles(text, use) {
  const tree = cssTree.parse(text, { parseCustomProperty: true });
  cssTree.walk(tree, function (node) {
    if (node.type === "Atrule") {
      if (node.name === "supports") return cssTree.walk.skip;
      use(`@${node.name}`, [css["at-rules"][node.name]]);
    } else if (node.type === "FeatureRange" && this.atrule.name === "media") {
      use("@media range syntax", [css["at-rules"].media.range_syntax]);
    } else if (node.type === "Feature" && this.atrule.name === "media") {
      use(`@media ${node.name}`, [css["at-rules"].media[node.name.replace(/^m(in|ax)-/, "")]]);
    } else if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      if (!node.name.startsWith("-")) use(`:${node.name}`, [css.selectors[node.name]]);
    } else if (node.type === "NestingSelector") {
      use("nesting", [css.selectors.nesting]);
    } else if (node.type === "Declaration" && !node.property.startsWith("-")) {
      use(node.property, [css.properties[node.property]], hasPrefixedTwin(node, this.block));
    } else if (node.type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      if (OPTIONAL.has(property) || hasPrefixedTwin(this.declaration, this.block)) return;
      use(`${property}: ${node.name}`, [css.properties[property]?.[node.name]]);
    } else if (node.type === "Function") {
      use(`${node.name}()`, named(css.types, node.name));
    } else if (node.type === "Dimension") {
      const name = UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? node.unit;
      use(node.unit, [css.types.length[name]]);
    }
  });
}

/** Every interface's members, by name. */
const members = new Map();
for (const owner of [api, javascript.builtins, javascript.builtins.Intl].flatMap(Object.values)) {
  for (const [key, feature] of Object.entries(owner)) {
    const name = key.replace(/_static$/, "");
    if (feature.__compat) members.set(name, [...(members.get(name) ?? []), feature]);
  }
}
const GLOBAL_OBJECTS = { document: "Document", navigator: "Navigator", window: "Window" };

/** The names that the bundle gives to methods of its own, which say nothing of the browser. */
const ownMethods = new Set();

function own(group, name) {
  return group && Object.hasOwn(group, name) ? group[name] : undefined;
}

/** As `readStyles`. A bundle has no types, so a method passes if any interface has its name. */
function readScript(text, use) {
  const define = (key) => ownMethods.add(`.${key?.name}()`);
  walkScript(acorn.parse(text, { ecmaVersion: 2022, sourceType: "module" }), {
    Identifier({ name }) {
      // Shorter names are the minifier's.
      if (name.length < 3) return;
      const groups = [api, api.Window, javascript.builtins];
      use(
        name,
        groups.map((group) => own(group, name)),
      );
    },
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== "Identifier") return;
      if (OPTIONAL.has(object.name)) return;
      const owner = own(GLOBAL_OBJECTS, object.name) ?? object.name;
      const feature =
        own(own(api, owner), `${property.name}_static`) ??
        own(own(api, owner) ?? own(javascript.builtins, owner), property.name);
      use(`${object.name}.${property.name}`, [feature]);
    },
    CallExpression({ callee }) {
      if (callee.type !== "MemberExpression" || callee.computed) return;
      use(`.${callee.property.name}()`, members.get(callee.property.name) ?? []);
    },
    Property: ({ key }) => define(key),
    MethodDefinition: ({ key }) => define(key),
    AssignmentExpression: ({ left }) => define(left.property),
    Literal({ value, regex }) {
      // esbuild turns a pattern that it cannot lower into a string for `RegExp`.
      if (!/\(\?<[=!]/.test(regex?.pattern ?? value)) return;
      use("lookbehind", [javascript.regular_expressions.lookbehind_assertion]);
    },
  });
}

const folder = process.argv[2];
const lacking = {};
for (const file of readdirSync(folder)) {
  const read = { css: readStyles, js: readScript }[file.split(".").at(-1)];
  read?.(readFileSync(join(folder, file), "utf8"), (name, candidates, isPrefixed) => {
    const features = candidates.filter((feature) => feature?.__compat);
    if (features.length === 0 || OPTIONAL.has(name)) return;
    const browsers = Object.keys(oldest).filter(
      (browser) =>
        !features.some((one) => has(browser, one) || (isPrefixed && has(browser, one, "-webkit-"))),
    );
    if (browsers.length > 0) lacking[name] = browsers;
  });
}
for (const name of ownMethods) delete lacking[name];
console.log(JSON.stringify(lacking));
