import { fileURLToPath } from "node:url";
import { entriesIn } from "./words.mjs";

const MESSAGES = new URL("../../src/spacetable/browser/messages/en.json", import.meta.url);

/** With no script to choose a language, it is said in all of them. */
function needsScript(language) {
  const text = entriesIn(language, fileURLToPath(MESSAGES)).needs_script;
  return `<p lang="${language}" dir="auto">${text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</p>`;
}

/** The one page. The server fills in its base, which depends on the path that was asked for. */
export function pageHtml({ script, style, icon, words }) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<base href="%BASE%">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#14113a">
<title>Spacetable</title>
<meta name="words" content='${JSON.stringify(words)}'>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${style}">
<script type="module" src="${script}"></script>
</head>
<body>
<noscript>${words.languages.map(needsScript).join("")}</noscript>
<div id="app"></div>
</body>
</html>
`;
}
