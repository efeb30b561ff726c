import { useEffect, useState } from "preact/hooks";

export function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/** Whether a dialog is open. */
export function useIsCovered(): boolean {
  const [isCovered, setCovered] = useState(false);
  useEffect(() => {
    const look = (): void => setCovered(topDialog() !== undefined);
    look();
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    return () => observer.disconnect();
  }, []);
  return isCovered;
}
