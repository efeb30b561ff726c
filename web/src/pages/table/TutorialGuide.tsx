import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { type Tip, type Tutorial, tipText } from "../../games/shared/tutorial";
import { Pointer } from "../../kit/Pointer";
import { soundIsOn } from "../../kit/sound";
import { readAloudIsOn, speak } from "../../kit/speech";
import { remembered } from "../../kit/storage";

const settings = new Map<string, Signal<boolean>>();

/** Whether this device is to be guided through its next turn of a game. At first it is. */
export function wantsTutorial(game: string): Signal<boolean> {
  return settingFor(`lesson:${game}`, true);
}

function settingFor(key: string, atFirst: boolean): Signal<boolean> {
  const setting = settings.get(key) ?? remembered(key, atFirst);
  settings.set(key, setting);
  return setting;
}

interface TutorialGuideProps {
  update: Update;
  tutorial: Tutorial<unknown>;
}

/** Shows and says what to tap, for one turn. It covers nothing, and any other move may be made. */
export function TutorialGuide({ update, tutorial }: TutorialGuideProps): JSX.Element | null {
  const [wantsFirst, wantsFollowUp] = [
    wantsTutorial(update.game),
    settingFor(`sequel:${update.game}`, false),
  ];
  const end = (): void => {
    wantsFollowUp.value = wantsFirst.value;
    wantsFirst.value = false;
  };
  const due = wantsFirst.value ? tutorial : wantsFollowUp.value && tutorial.followUp;
  return due ? <Guide key={wantsFirst.value} update={update} tutorial={due} onEnd={end} /> : null;
}

function Guide({
  update,
  tutorial,
  onEnd,
}: TutorialGuideProps & { onEnd(): void }): JSX.Element | null {
  const tip = useTip(update.offers.length > 0 ? tutorial.tips(update) : []);
  const said = useRef(new Set<string>());

  useLayoutEffect(() => {
    const ends = tutorial.ends ?? (({ events }) => events.some(({ key }) => key === "turn"));
    const hasBegun = said.current.size > 0;
    if (hasBegun && ends(update)) onEnd();
  }, [update]);

  useLayoutEffect(() => {
    tipText.value = tip && !tip.keepsPrompt ? tip.text : null;
    return () => {
      tipText.value = null;
    };
  }, [tip?.text]);

  useEffect(() => {
    if (!tip || said.current.has(tip.text)) return;
    said.current.add(tip.text);
    if (tip.isSecret) return;
    // A child who cannot read cannot find the switch for reading aloud either.
    if (soundIsOn.value || readAloudIsOn.value) speak(tip.text, readAloudIsOn.value);
  }, [tip?.text]);

  return tip ? <Pointer selector={tip.at} towards={tip.towards} taps={!tip.isOpenChoice} /> : null;
}

/** The first of `tips` that applies, looked for again whenever the page changes. */
function useTip(tips: Tip[]): Tip | undefined {
  const [at, setAt] = useState<string>();
  useLayoutEffect(() => {
    const look = (): void => {
      const isCovered = document.querySelector("dialog[open]");
      setAt(isCovered ? undefined : tips.find((tip) => document.querySelector(tip.at))?.at);
    };
    look();
    // A followUp may wait through whole games with nothing to look for.
    if (tips.length === 0) return;
    const observer = new MutationObserver(look);
    const attributeFilter = ["aria-pressed", "class", "data-live", "open"];
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
    return () => observer.disconnect();
  });
  return tips.find((tip) => tip.at === at);
}
