import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Prop } from "../../kit/Icon";
import { TapMe } from "../../kit/TapMe";
import type { Claim } from "./game";
import type { Hand } from "./hand";
import { Press } from "./Press";
import { t } from "./words";

/** Long enough that whoever notices for themselves is quicker. */
const NUDGE_AFTER_MS = 2000;

interface ClaimButtonProps {
  claim: Claim;
  hand: Hand;
  isOffered: boolean;
  shortcut: string;
}

/** With the wand, a hand comes to a claim that has been missed. Never to a grab, which is a secret. */
export function ClaimButton({ claim, hand, isOffered, shortcut }: ClaimButtonProps): JSX.Element {
  const isDue = isOffered && hand.isAssisted.value && claim.action !== "grab";
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    if (!isDue) return;
    const timer = setTimeout(() => setOverdue(true), NUDGE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDue, claim]);
  return (
    <Press class="pad-button claim" shortcut={shortcut} onPress={() => hand.claim(claim.action)}>
      <span data-claim={claim.action}>
        <Prop src={claim.picture} />
      </span>
      <span>{t(claim.label)}</span>
      {isDue && isOverdue && <TapMe />}
    </Press>
  );
}
