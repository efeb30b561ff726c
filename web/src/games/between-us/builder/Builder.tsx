import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../kit/Button";
import { Choice } from "../../../kit/Choice";
import { notify } from "../../../kit/Notices";
import { read, write } from "../../../kit/storage";
import { Undo } from "../../../kit/Undo";
import { api, messageOf } from "../../../shell/api";
import { SetUp } from "../../../shell/home/SetUp";
import { useLoaded } from "../../../shell/loading";
import { useTitle } from "../../../shell/Page";
import { address, COMPOSE, go, goHome } from "../../../shell/router";
import { HouseRuleChoices } from "../SetUp";
import { chosenTrack, GAME, houseRules, type NamedTrack, TEMPLATES } from "../tracks";
import { t } from "../words";
import { Bench } from "./Bench";
import { isPlayable } from "./editing";
import { Keeping } from "./Keeping";
import { trackIn } from "./links";
import { OddsBar } from "./OddsBar";
import { askOdds, useOdds } from "./odds";
import "./builder.css";

const DRAFT = "between-us-draft";

/** The draft that was left here, and then a link's track, so that undo brings the draft back. */
function firstDrafts(): [NamedTrack, ...NamedTrack[]] {
  const draft = read<NamedTrack>(DRAFT) ?? { ...TEMPLATES[0], name: t("builder.untitled") };
  const linked = trackIn(address.value);
  if (linked && isPlayable(linked.track)) return [linked, draft];
  // The server words the reason.
  if (linked)
    askOdds(linked.track).catch((error) =>
      notify(t("builder.bad_link", { reason: messageOf(error) })),
    );
  return [draft];
}

export default function Builder(): JSX.Element {
  const [[draft, ...earlier], setDrafts] = useState(firstDrafts);
  const [players, setPlayers] = useState(2);
  const [isSettingUp, setSettingUp] = useState(false);
  const odds = useOdds(draft.track, players, houseRules.value);
  const game = useLoaded(GAME, api.games).value?.find(({ id }) => id === GAME);
  useTitle(t("compose"));

  function show(drafts: [NamedTrack, ...NamedTrack[]]): void {
    setDrafts(drafts);
    write(DRAFT, drafts[0]);
    // A reload must now bring the edited track, and not the link's.
    if (trackIn(address.value)) go(`${COMPOSE}/${GAME}`, "replaceState");
  }

  const change = (next: NamedTrack): void => show([next, draft, ...earlier]);
  const undo = (): void => {
    const [previous, ...rest] = earlier;
    if (previous) show([previous, ...rest]);
  };
  const play = (): void => {
    chosenTrack.value = { ...draft, name: draft.name.trim() || t("builder.untitled") };
    setSettingUp(true);
  };
  return (
    <main class="builder">
      <header>
        <IconButton icon="home" label={t("builder.home")} onClick={goHome} />
        <h1>{t("compose")}</h1>
        <Undo possible={earlier.length > 0} onTap={undo} />
        <Button icon="play" tone="sun" onClick={play}>
          {t("builder.play")}
        </Button>
      </header>
      <OddsBar {...odds} />
      <Bench track={draft.track} onChange={(track) => change({ ...draft, track })} />
      <div class="builder-rest">
        <Keeping
          draft={draft}
          onRename={(name) => show([{ ...draft, name }, ...earlier])}
          onOpen={change}
        />
        <details>
          <summary>{t("builder.rules")}</summary>
          <div class="options">
            <Choice
              legend={t("builder.players")}
              titled
              options={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
              value={players}
              onChange={setPlayers}
            />
            <HouseRuleChoices />
          </div>
        </details>
      </div>
      {isSettingUp && game && <SetUp game={game} onClose={() => setSettingUp(false)} />}
    </main>
  );
}
