import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SeatOffer, Update } from "../../client/generated/wire";
import { isFirstGame } from "../../client/table";
import {
  type Tip,
  type Tutorial,
  tipText,
  wantsFollowUp,
  wantsTutorial,
} from "../../games/shared/tutorial";
import { topDialog } from "../../kit/covered";
import { useLoaded } from "../../kit/loading";
import { Pointer } from "../../kit/Pointer";
import { soundIsOn } from "../../kit/sound";
import { announce, readAloudIsOn, speak } from "../../kit/speech";
import { hintFor } from "./hints";

/** The news of an update is read out first. */
const AFTER_NEWS_MS = 60;

interface TutorialGuideProps {
  update: Update;
  tutorial: Tutorial<unknown>;
}

/** Shows and says what to tap: all through a first game, or else for one turn. It covers nothing. */
export function TutorialGuide({ update, tutorial }: TutorialGuideProps): JSX.Element | null {
  const [first, followUp] = [wantsTutorial(update.game), wantsFollowUp(update.game)];
  if (isFirstGame(update)) return <Guide update={update} tutorial={tutorial} onEnd={() => {}} />;
  if (update.practice) return null;
  const end = (): void => {
    followUp.value = first.value;
    first.value = false;
  };
  const due = first.value ? tutorial : followUp.value && tutorial.followUp;
  return due ? <Guide key={first.value} update={update} tutorial={due} onEnd={end} /> : null;
}

function Guide({
  update,
  tutorial,
  onEnd,
}: TutorialGuideProps & { onEnd(): void }): JSX.Element | null {
  const advised = useAdvice(update, tutorial);
  const tip = useTip(update.offers.length > 0 ? tutorial.tips(update, advised) : []);
  const isOnlyVoice = isFirstGame(update) && !tutorial.followsPrompt;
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
    const isRepeat = said.current.has(tip?.text ?? "") && !isOnlyVoice;
    if (!tip || isRepeat) return;
    said.current.add(tip.text);
    if (tip.isSecret) return;
    const timer = setTimeout(() => {
      if (isOnlyVoice && readAloudIsOn.value) announce(tip.text);
      // A child who cannot read cannot find the switch for reading aloud either.
      else if (soundIsOn.value || readAloudIsOn.value) speak(tip.text, readAloudIsOn.value);
    }, AFTER_NEWS_MS);
    return () => clearTimeout(timer);
  }, [tip?.text]);

  return tip ? <Pointer selector={tip.at} towards={tip.towards} taps={!tip.isOpenChoice} /> : null;
}

function useAdvice(update: Update, { needsAdvice }: Tutorial<unknown>): SeatOffer | undefined {
  const [first, second] = update.offers;
  const asks = needsAdvice && first && second && update.hints;
  const hint = useLoaded(`${update.seq} ${asks}`, async () =>
    asks ? hintFor(update.code, first.seat) : null,
  );
  return second ? hint.value?.offer : first;
}

/** The first of `tips` that applies, looked for again whenever the page changes. */
function useTip(tips: Tip[]): Tip | undefined {
  const [at, setAt] = useState<string>();
  useLayoutEffect(() => {
    const look = (): void => {
      setAt(topDialog() ? undefined : tips.find((tip) => document.querySelector(tip.at))?.at);
    };
    look();
    // A follow-up may wait through whole games with nothing to look for.
    if (tips.length === 0) return;
    const observer = new MutationObserver(look);
    const attributeFilter = ["aria-pressed", "class", "data-live", "open"];
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
    return () => observer.disconnect();
  });
  return tips.find((tip) => tip.at === at);
}
