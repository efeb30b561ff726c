import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findToken, useLostAnswer } from "../../client/admission";
import { useVisits } from "../../client/link-secrets";
import { LiveTable } from "../../client/live-table";
import { shelfGames } from "../../client/requests";
import { tableCode } from "../../client/router";
import { site } from "../../client/site";
import { isSpectator } from "../../client/table";
import { watchedCode } from "../../client/watching";
import { sayRefusal } from "../../client/wording";
import { loadGame } from "../../games/registry";
import { messageOf } from "../../kit/errors";
import { useLoaded } from "../../kit/loading";
import { Deleted, ErrorPage, Loading, useTitle } from "../shared/Page";
import type { AtTable } from "./context";
import { HostIsGone } from "./hosting";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { useFollowRematch } from "./rematch";
import { TablePage } from "./TablePage";
import { t } from "./words";
import "./table-loader.css";

/** The way in to a table: uses a link's secret, connects, and connects anew with each new token. */
export default function TableLoader(): JSX.Element {
  const [code] = useState(tableCode.peek() ?? "");
  const [live, setLive] = useState<LiveTable | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const [visit, reenter] = useVisits();

  useEffect(() => {
    const entering = findToken(code).then(() => new LiveTable(code));
    setFault(null);
    entering.then(setLive, (error) => setFault(messageOf(error)));

    return () => {
      entering.then(
        (table) => table.session.close(),
        () => undefined,
      );
    };
  }, [code, visit]);

  const [update, failure] = [live?.update.value, live?.failure.value];
  if (failure?.error === "table_deleted") return <Deleted />;
  if (fault) return <ErrorPage message={fault} />;
  if (failure) return <ErrorPage message={sayRefusal(failure)} />;
  return (
    <>
      {live && update ? (
        <LoadedTable live={live} update={update} onAdmitted={reenter} />
      ) : (
        <Loading />
      )}
      <div class="offline" role="alert">
        {live?.session.isLost.value && (
          <p>
            {site
              ? t("restarting")
              : t(live.pending.value.length > 0 ? "offline.pending" : "offline")}
          </p>
        )}
      </div>
    </>
  );
}

function LoadedTable({ live, update, onAdmitted }: Omit<AtTable, "game" | "module">): JSX.Element {
  useLostAnswer(update, onAdmitted);
  useFollowRematch(live, update);
  // A screen that has been watching play is not asked who it is when a seat opens.
  const isWatchingPlay = isSpectator(update) && update.status !== "waiting";
  useEffect(() => {
    if (isWatchingPlay) watchedCode.value = update.code;
  }, [isWatchingPlay]);
  const loaded = useLoaded(update.game, () => Promise.all([loadGame(update.game), shelfGames()]));
  const module = loaded.value?.[0].default;
  const game = loaded.value?.[1].find(({ id }) => id === update.game);
  useTitle(game?.title);
  if (loaded.error) return <ErrorPage message={loaded.error} />;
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
