import { useLayoutEffect, useState } from "preact/hooks";
import { isVirtualClick } from "./clicks";
import { topDialog } from "./covered";
import { centre } from "./geometry";

// A game marks the buttons that can be used now with `data-live`. The highest number is where
// focus goes when it has nowhere else to be. While none is live, it goes to one with `data-rest`.
const LIVE = "[data-live]";

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// A focus ring on a touch screen looks like a hint to move that piece.
let usesKeyboard = false;

/** When what had the focus leaves the page, a keyboard would start again from the top, unannounced. */
export function keepFocusOnPage(): void {
  const noteInput = ({ type }: Event): void => {
    usesKeyboard = type === "keydown";
  };
  document.addEventListener("keydown", noteInput, { capture: true });
  document.addEventListener("pointerdown", noteInput, { capture: true });
  // A screen reader keeps its keys to itself, and sends only the click.
  const noteClick = (click: MouseEvent): void => {
    usesKeyboard ||= click.isTrusted && isVirtualClick(click);
  };
  document.addEventListener("click", noteClick, { capture: true });
  new MutationObserver(() => {
    if (usesKeyboard && document.activeElement === document.body) restFocus();
  }).observe(document.body, { subtree: true, childList: true });
}

/** After each render, moves focus off a game's button that has gone or can no longer be used. */
export function useFocusKeeper(): void {
  useLayoutEffect(() => {
    if (topDialog()) return;
    const focused = document.activeElement;
    const isLost = !focused || focused === document.body;
    const isSpent = focused?.matches(`[data-play]:not(${LIVE}), h1`);
    if (isLost || isSpent) focus(liveButtons().sort(byRank)[0]);
  });
}

/** `text`, for a live region, unless the focus has just gone to it and so has had it read out. */
export function useUnlessFocused(text: string): string {
  const [unread, setUnread] = useState("");
  useLayoutEffect(() => {
    setUnread(document.activeElement?.textContent === text ? "" : text);
  }, [text]);
  return unread;
}

/** Lets the arrow keys move between the live buttons as they lie on the screen. */
export function moveFocusByArrow(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || !from?.matches("[data-play]")) return;
  event.preventDefault();
  const [fromX, fromY] = centre(from);
  const costs = liveButtons().map((button) => {
    const [x, y] = centre(button);
    const ahead = (x - fromX) * direction[0] + (y - fromY) * direction[1];
    const aside = Math.abs((x - fromX) * direction[1] + (y - fromY) * direction[0]);
    return { button, ahead, cost: ahead + 2 * aside };
  });
  const nearest = costs.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0];
  focus(nearest?.button);
}

/** For someone who plays by keys, and may not see where a hand points. */
export function leadFocusTo(target: Element | undefined): void {
  if (usesKeyboard && target instanceof HTMLElement) focus(target);
}

/** The attributes of a game's button. It stays in the page, so that focus has somewhere to rest. */
export function playButton(rank: number | null): Record<string, string | number> {
  if (rank === null) return { "data-play": "", "aria-disabled": "true", tabindex: -1 };
  return { "data-play": "", "data-live": rank, tabindex: 0 };
}

/** On the likeliest next thing to press, or else on the heading. */
function restFocus(): void {
  const dialog = topDialog();
  const heading = dialog ? dialog.querySelector("h2") : document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  const buttons = [...all("[autofocus]"), ...liveButtons().sort(byRank), ...all("[data-rest]")];
  for (const place of [...(dialog ? [] : buttons), heading ?? undefined]) {
    focus(place);
    if (document.activeElement === place) return;
  }
}

function focus(button: HTMLElement | undefined): void {
  button?.focus({ preventScroll: true, focusVisible: usesKeyboard });
}

function liveButtons(): HTMLElement[] {
  return all(LIVE);
}

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

function byRank(a: HTMLElement, b: HTMLElement): number {
  return Number(b.dataset.live) - Number(a.dataset.live);
}
