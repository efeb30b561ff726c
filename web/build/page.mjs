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
<noscript>Spacetable needs JavaScript.</noscript>
<div id="app"></div>
</body>
</html>
`;
}
