/** `crypto.randomUUID` is missing over plain HTTP, which is how a home network serves. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
