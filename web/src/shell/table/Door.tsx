import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadGame } from "../../games/registry";
import type { Update } from "../../generated/wire";
import { notify } from "../../kit/Notices";
import { api, messageOf } from "../api";
import { gamesToContinue } from "../continuing";
import { useLoaded } from "../loading";
import { Loading, Trouble, useTitle } from "../Page";
import { goToTable } from "../router";
import { carryToken, saveToken, tokenFor } from "../saved";
import { takeSecret } from "../secrets";
import { t } from "../words";
import { isSpectator } from "./context";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { LiveTable } from "./live";
import { TablePage } from "./TablePage";
import "./door.css";

/** The way in to a table: uses a link's secret, connects, and connects anew with each new token. */
export function Door({ code }: { code: string }): JSX.Element {
  const [live, setLive] = useState<LiveTable | null>(null);
  const [visit, setVisit] = useState(0);
  const reenter = (): void => setVisit((count) => count + 1);

  useEffect(() => {
    const entering = findToken(code).then(() => new LiveTable(code));
    entering.then(setLive);
    addEventListener("hashchange", reenter);
    return () => {
      removeEventListener("hashchange", reenter);
      entering.then((table) => table.line.close());
    };
  }, [code, visit]);

  const update = live?.update.value;
  useEffect(() => {
    if (!update?.rematch) return;
    carryToken(code, update.rematch);
    goToTable(update.rematch, "replaceState");
  }, [code, update?.rematch]);

  if (live?.failure.value) return <Trouble message={live.failure.value} />;
  return (
    <>
      {live && update ? <Room live={live} update={update} onJoined={reenter} /> : <Loading />}
      <div class="offline" role="alert">
        {live?.line.isLost.value && (
          <p>{t(live.pending.value.length > 0 ? "offline.pending" : "offline")}</p>
        )}
      </div>
    </>
  );
}

interface RoomProps {
  live: LiveTable;
  update: Update;
  onJoined(): void;
}

function Room({ live, update, onJoined }: RoomProps): JSX.Element {
  // A screen that has been watching play is not asked who it is when a seat opens.
  const [onlyWatches, setOnlyWatches] = useState(false);
  useEffect(() => {
    if (update.status !== "waiting") setOnlyWatches(true);
  }, [update.status]);
  const loaded = useLoaded(update.game, () => Promise.all([loadGame(update.game), api.games()]));
  const module = loaded.value?.[0].default;
  const game = loaded.value?.[1].find(({ id }) => id === update.game);
  useTitle(game?.title);
  if (loaded.error) return <Trouble message={loaded.error} />;
  if (!module || !game) return <Loading />;

  const seated = { live, update, game, module };
  if (update.status !== "waiting") return <TablePage {...seated} />;
  const isStranger = isSpectator(update);
  if (isStranger && !onlyWatches) {
    return <Join {...{ update, game, onJoined }} onWatch={() => setOnlyWatches(true)} />;
  }
  return <Lobby {...seated} onTakeSeat={isStranger ? () => setOnlyWatches(false) : undefined} />;
}

/** From the link's secret, or from a game whose rematch this is. */
async function findToken(code: string): Promise<void> {
  if (!tokenFor(code)) await gamesToContinue();
  const secret = takeSecret();
  if (!secret) return;
  try {
    saveToken(code, (await api.claim(code, tokenFor(code), secret)).token);
  } catch (error) {
    notify(messageOf(error));
  }
}
