import { withoutIsolates } from "./bidi";

/** Hands the browser a file to save. */
export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = withoutIsolates(name);
  link.click();
  // Safari starts the download after this task has ended.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
