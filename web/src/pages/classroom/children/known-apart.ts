import { remembered } from "../../../kit/storage";

/** Only ids, since a browser stores no child's name. */
const knownApart = remembered<string[]>("children-apart", []);

export function areKnownApart(a: string, b: string): boolean {
  return knownApart.value.includes(keyOf(a, b));
}

/** The grown-up has said that these are two children, and is not asked again on this device. */
export function keepApart(a: string, b: string): void {
  knownApart.value = [...knownApart.value, keyOf(a, b)];
}

function keyOf(...ids: string[]): string {
  return ids.sort().join(" ");
}
