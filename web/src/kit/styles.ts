/** The stylesheets that fetched code has asked for, and the loading of each that has begun. */
const sheets = new Map<string, Promise<void> | null>();

/** The build turns the import of a game's stylesheet into a call to this. */
export function needStyles(url: string): void {
  sheets.set(url, null);
}

/** A sheet that fails is fetched anew the next time. */
export async function loadStyles(): Promise<void> {
  for (const [url, loading] of sheets) if (!loading) sheets.set(url, load(url));
  await Promise.all(sheets.values());
}

function load(href: string): Promise<void> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      needStyles(href);
      reject(new Error(`${href} could not be fetched`));
    };
    document.head.append(link);
  });
}
