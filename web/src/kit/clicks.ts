/**
 * Whether a click names its button, as a key or a screen reader does, and was not aimed by hand.
 * Chromium gives a screen reader's click a count, but unlike a real one its button is still down.
 */
export function isVirtualClick({ detail, buttons }: MouseEvent): boolean {
  return detail === 0 || buttons === 1;
}
