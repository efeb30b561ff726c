import { useEffect, useState } from "preact/hooks";

/** Whether a dialog is open. */
export function useIsCovered(): boolean {
  const [isCovered, setCovered] = useState(false);
  useEffect(() => {
    const look = (): void => setCovered(document.querySelector("dialog[open]") !== null);
    look();
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    return () => observer.disconnect();
  }, []);
  return isCovered;
}
