import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { soundIsBlocked } from "./sound";
import { t } from "./words";
import "./sound-sign.css";

/** A tap on the sign must end on it, and not on what it covers. */
const LINGER_MS = 400;

/** Shown while sound is on but the browser holds it back. A tap anywhere lets it through. */
export function SoundSign(): JSX.Element | null {
  const isBlocked = soundIsBlocked.value;
  const [isShown, setShown] = useState(isBlocked);
  useEffect(() => {
    const timer = setTimeout(() => setShown(isBlocked), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isBlocked]);
  if (!isShown) return null;
  return (
    <span class="sound-sign" role="img" aria-label={t("sound.blocked")}>
      <Icon name="muted" />
      <span>{t("sound.blocked")}</span>
    </span>
  );
}
