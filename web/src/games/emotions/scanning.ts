import { useEffect } from "preact/hooks";
import { topDialog } from "../../kit/covered";
import { pageLanguage } from "../../kit/language";
import { play } from "../../kit/sound";
import { isSpeaking, readAloud } from "../../kit/speech";
import { remembered } from "../../kit/storage";

export const SCAN_SECONDS = [2, 3, 5, 1];
export const isScanning = remembered("one-switch", false);
export const scanSeconds = remembered("one-switch-seconds", 2);

const SWITCH_KEYS = [" ", "Enter"];
/** A switch bounces, and a hand that is hard to control presses twice. */
const REST_MS = 500;
/** The scan waits while the card is read out, but some voices never say that they have finished. */
const LONGEST_READING_MS = 15_000;
const LIT = "data-lit";

let pressedAtMs = Number.NEGATIVE_INFINITY;

/**
 * One-switch scanning: a child's choices are lit and named in turn, and Space or Enter takes the
 * one that is lit. It starts afresh when `choices` changes. The keyboard's focus is left alone, so
 * that a grown-up can still use it.
 */
export function useScanning(choices: string): void {
  const [isOn, seconds] = [isScanning.value, scanSeconds.value];
  useEffect(() => {
    if (!isOn) return;
    const buttons = [...document.querySelectorAll<HTMLElement>("[data-scan]")];
    const waitsUntilMs = performance.now() + LONGEST_READING_MS;
    let [place, hasBegun] = [0, false];
    const light = (): void => {
      for (const button of buttons) button.toggleAttribute(LIT, button === buttons[place]);
      buttons[place]?.scrollIntoView({ block: "nearest" });
    };
    const step = (): void => {
      if (buttons.length < 2 || topDialog()) return;
      if (!hasBegun && isSpeaking() && performance.now() < waitsUntilMs) return;
      if (hasBegun) place = (place + 1) % buttons.length;
      hasBegun = true;
      light();
      play("pick");
      const lit = buttons[place];
      readAloud([{ text: lit?.dataset.scan ?? "", language: lit?.lang || pageLanguage }]);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!SWITCH_KEYS.includes(event.key) || topDialog() || isGrownUps(event.target)) return;
      event.preventDefault();
      if (event.type !== "keydown" || event.repeat) return;
      if (event.timeStamp - pressedAtMs > REST_MS) buttons[place]?.click();
      pressedAtMs = event.timeStamp;
    };
    light();
    const timer = setInterval(step, seconds * 1000);
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const) {
      addEventListener(type, onKey, { capture: true, signal: listening.signal });
    }
    return () => {
      clearInterval(timer);
      listening.abort();
      for (const button of buttons) button.removeAttribute(LIT);
    };
  }, [isOn, seconds, choices]);
}

/** A control that someone has tabbed to. One that was only tapped gives the keys back. */
function isGrownUps(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target === tabbedTo && !target.hasAttribute("data-play");
}

let tabbedTo: Element | null = null;
addEventListener("keyup", ({ key }) => {
  if (key === "Tab") tabbedTo = document.activeElement;
});
addEventListener("pointerdown", () => {
  tabbedTo = null;
});
