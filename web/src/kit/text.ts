/** Counts characters as the host does. `slice` could leave half an emoji, which the host refuses. */
export function truncated(text: string, longest: number): string {
  return [...text].slice(0, longest).join("");
}
