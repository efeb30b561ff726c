/** Too long to guess. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newId(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(4))];
  return parts.map((part) => part.toString(36).padStart(7, "0")).join("");
}
