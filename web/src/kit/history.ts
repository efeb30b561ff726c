/*
 * The browser's history, and what Back does.
 *
 * While a dialog is open, or a page may not be left, there is one extra entry above the page's own,
 * with the same address. Back steps off it, which calls the topmost handler. The extra entry is
 * returned to for as long as there are handlers, and left when the last has gone.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

export type HistoryMethod = "pushState" | "replaceState";

interface Entry {
  url: string;
  /** Pages may keep data of their own in it. */
  state: object | null;
}

interface Step {
  to: number;
  from: Entry;
  timer: number;
}

/** A step is never reported if its entry no longer exists, or if Back overtakes it. */
const STEP_TIMEOUT_MS = 1000;

const backHandlers: { current(): void }[] = [];
const pageListeners: (() => void)[] = [];

let position: number = history.state?.position ?? history.length - 1;
/** Where the extra entry of the page on show is, if it has one. */
let extraAt: number | null = history.state?.isExtra ? position : null;
/** Whether Back was pressed since `settle` last ran. */
let wasBackPressed = false;
/** A step that this module has asked for. The browser takes it later. */
let step: Step | null = null;
/** A step that is no longer waited for. A busy browser may yet take it, and that is no Back. */
let overdueStep: Step | null = null;
let waitingForStep: (() => void)[] = [];

/** Calls `listener` when the address has become that of another page. */
export function onPageChange(listener: () => void): void {
  pageListeners.push(listener);
}

export function openPage(url: string, how: HistoryMethod): void {
  if (step) {
    waitingForStep.push(() => openPage(url, how));
    return;
  }
  if (how === "pushState") {
    if (position === extraAt) extraAt = null;
    else addEntry(null);
  }
  write({ url, state: null });
  announcePage();
  setTimeout(settle);
}

/** Gives Back to `onBack`. A dialog's handler comes before those of its page and earlier dialogs. */
export function useBack(onBack: (() => void) | null, owner: "dialog" | "page"): void {
  const handler = useRef(() => {});
  if (onBack) handler.current = onBack;
  useLayoutEffect(() => {
    if (!onBack) return;
    backHandlers[owner === "dialog" ? "push" : "unshift"](handler);
    // Not at once, since one dialog often gives way to another, or to a new page.
    setTimeout(settle);
    return () => {
      backHandlers.splice(backHandlers.indexOf(handler), 1);
      setTimeout(settle);
    };
  }, [onBack === null]);
}

/** Has the browser ask before a reload, or before the tab is closed. */
export function useUnloadWarning(hasUnsavedWork: boolean): void {
  useLayoutEffect(() => {
    if (!hasUnsavedWork) return;
    const warn = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
      // Chrome before 119 heeds only this.
      event.returnValue = true;
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [hasUnsavedWork]);
}

addEventListener("popstate", () => {
  const from = position;
  // Every entry behind has a position, so one without is ahead: a link to a #fragment, say.
  position = history.state?.position ?? from + 1;
  const own = [step, overdueStep].find((one) => one?.to === position);
  overdueStep = null;
  endStep();
  if (own) {
    // The page may have changed its address or its data while it was on the extra entry.
    if (from === extraAt) write(own.from);
  } else if (position < from && backHandlers.length > 0 && extraAt !== null) {
    wasBackPressed = true;
    backHandlers.at(-1)?.current();
  } else if (from === extraAt && position === from - 1) {
    // A reload or Forward left the page on an extra entry with nothing to close.
    history.back();
  } else if (position !== extraAt || position !== from + 1 || location.hash) {
    extraAt = history.state?.isExtra ? position : null;
    announcePage();
  }
  if (own || wasBackPressed || backHandlers.length > 0) setTimeout(settle);
});

/** Moves on to the extra entry if there are handlers, and off it if there are none. */
function settle(): void {
  if (step) return;
  const isAfterBack = wasBackPressed;
  wasBackPressed = false;
  if (backHandlers.length > 0) {
    if (position === extraAt) return;
    // Browsers let Back skip entries that were added since the last Back with no tap in between.
    if (isAfterBack && extraAt !== null) stepTo(extraAt);
    else addEntry(position + 1);
  } else if (position === extraAt) {
    stepTo(position - 1);
  } else if (extraAt !== null && position < extraAt - 1) {
    // The user chose an earlier page from the history's list.
    extraAt = null;
    announcePage();
  }
}

function addEntry(newExtraAt: number | null): void {
  const entry = currentEntry();
  write(entry);
  position += 1;
  extraAt = newExtraAt;
  write(entry, "pushState");
}

function stepTo(to: number): void {
  step = { to, from: currentEntry(), timer: setTimeout(giveUpStep, STEP_TIMEOUT_MS) };
  history.go(to - position);
}

function giveUpStep(): void {
  overdueStep = step;
  endStep();
  if (backHandlers.length > 0) settle();
}

function endStep(): void {
  clearTimeout(step?.timer);
  step = null;
  for (const resume of waitingForStep) setTimeout(resume);
  waitingForStep = [];
}

function currentEntry(): Entry {
  return { url: location.href, state: history.state };
}

function write({ url, state }: Entry, how: HistoryMethod = "replaceState"): void {
  overdueStep = null;
  history[how]({ ...state, position, isExtra: position === extraAt }, "", url);
}

function announcePage(): void {
  for (const listener of pageListeners) listener();
}
