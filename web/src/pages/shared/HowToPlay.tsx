import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameModule } from "../../games/shared/game";
import { Button, IconButton } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { canSpeak, readAloud, speak, stopSpeaking } from "../../kit/speech";
import { tellIfVoiceIsMissing } from "../../kit/voice/missing";
import { t } from "./words";
import "./how-to-play.css";

interface HowToPlayProps {
  game: Pick<GameModule<unknown>, "howToPlay" | "rules">;
  onClose(): void;
}

export function HowToPlay({ game, onClose }: HowToPlayProps): JSX.Element | null {
  const [page, setPage] = useState(0);
  const [showsRules, setShowsRules] = useState(false);
  const panels = useMemo(game.howToPlay, [game]);
  const pages = panels.length;
  const panel = panels[page];
  useEffect(() => {
    readAloud(panel?.text ?? "");
    return stopSpeaking;
  }, [panel]);
  if (!panel) return null;
  const isLast = page === pages - 1;
  const listen = (): void => {
    tellIfVoiceIsMissing();
    speak(panel.text);
  };
  const footer = (
    <>
      <IconButton
        icon="previous"
        label={t("how.previous")}
        onClick={() => setPage((page + pages - 1) % pages)}
      />
      {game.rules && <Button onClick={() => setShowsRules(true)}>{t("rules")}</Button>}
      <Button
        icon={isLast ? "check" : "next"}
        tone="sun"
        autofocus
        onClick={isLast ? onClose : () => setPage(page + 1)}
      >
        {t(isLast ? "how.done" : "how.next")}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t("how")} class="how" isBrief onClose={onClose} footer={footer}>
        <div class="how-picture" dir="ltr" key={page}>
          <panel.picture />
        </div>
        <div class="how-words">
          <p aria-live="polite">{panel.text}</p>
          {canSpeak && <IconButton icon="speak" label={t("how.listen")} onClick={listen} />}
        </div>
        <p class="how-dots" role="img" aria-label={t("how.page", { page: page + 1, pages })}>
          {panels.map((other) => (
            <i key={other.text} class={other === panel ? "here" : ""} />
          ))}
        </p>
      </Dialog>
      {showsRules && game.rules && (
        <Rules
          html={game.rules.map(({ html }) => html).join("")}
          onClose={() => setShowsRules(false)}
        />
      )}
    </>
  );
}

function Rules({ html, onClose }: { html: string; onClose(): void }): JSX.Element {
  const ruling = t("rules.ruling");
  const marked = html.replaceAll(`<strong>${ruling}`, `<strong class="ruling">${ruling}`);
  return (
    <Dialog title={t("rules")} onClose={onClose}>
      {/* The HTML is made from our own docs when the client is built. No user's text is in it. */}
      <article class="rules" tabindex={0} dangerouslySetInnerHTML={{ __html: marked }} />
    </Dialog>
  );
}
