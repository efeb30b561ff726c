import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadGame } from "../../games/registry";
import { api, messageOf } from "../api";
import { useLoaded } from "../loading";
import { Deleted, Loading, Trouble, useTitle } from "../Page";
import { t } from "../words";
import { findToken, useLostAnswer } from "./admission";
import { type AtTable, isSpectator } from "./context";
import { HostIsGone } from "./hosting";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { LiveTable } from "./live";
import { useFollowRematch } from "./rematch";
import { TablePage } from "./TablePage";
import { watchedCode } from "./watching";
import "./door.css";

/** The way in to a table: uses a link's secret, connects, and connects anew with each new token. */
export function Door({ code }: { code: string }): JSX.Element {
  const [live, setLive] = useState<LiveTable | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const [visit, setVisit] = useState(0);
  const reenter = (): void => setVisit((count) => count + 1);

  useEffect(() => {
    const entering = findToken(code).then(() => new LiveTable(code));
    setFault(null);
    entering.then(setLive, (error) => setFault(messageOf(error)));
    addEventListener("hashchange", reenter);
    return () => {
      removeEventListener("hashchange", reenter);
      entering.then(
        (table) => table.line.close(),
        () => undefined,
      );
    };
  }, [code, visit]);

  const [update, failure] = [live?.update.value, live?.failure.value];
  if (failure?.error === "table_deleted") return <Deleted />;
  if (fault ?? failure) return <Trouble message={fault ?? failure?.message ?? ""} />;
  return (
    <>
      {live && update ? <Room live={live} update={update} onAdmitted={reenter} /> : <Loading />}
      <div class="offline" role="alert">
        {live?.line.isLost.value && (
          <p>{t(live.pending.value.length > 0 ? "offline.pending" : "offline")}</p>
        )}
      </div>
    </>
  );
}

function Room({ live, update, onAdmitted }: Omit<AtTable, "game" | "module">): JSX.Element {
  useLostAnswer(update, onAdmitted);
  useFollowRematch(live, update);
  // A screen that has been watching play is not asked who it is when a seat opens.
  const isWatchingPlay = isSpectator(update) && update.status !== "waiting";
  useEffect(() => {
    if (isWatchingPlay) watchedCode.value = update.code;
  }, [isWatchingPlay]);
  const loaded = useLoaded(update.game, () => Promise.all([loadGame(update.game), api.games()]));
  const module = loaded.value?.[0].default;
  const game = loaded.value?.[1].find(({ id }) => id === update.game);
  useTitle(game?.title);
  if (loaded.error) return <Trouble message={loaded.error} />;
  if (!module || !game) return <Loading />;

  const seated = { live, update, game, module, onAdmitted };
  return (
    <>
      <HostIsGone {...seated} />
      {update.status === "waiting" ? <Waiting {...seated} /> : <TablePage {...seated} />}
    </>
  );
}

function Waiting(props: AtTable): JSX.Element {
  const { update, game } = props;
  const watch = (code: string | null): void => {
    watchedCode.value = code;
  };
  if (!isSpectator(update)) return <Lobby {...props} />;
  if (watchedCode.value === update.code) return <Lobby {...props} onTakeSeat={() => watch(null)} />;
  return (
    <Join
      update={update}
      game={game}
      onJoined={props.onAdmitted}
      onWatch={() => watch(update.code)}
    />
  );
}
