import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lastGameStage } from "../../client/players/last-game";
import { shelfGames } from "../../client/requests";
import { CLASSROOM, go, PARENTS, REPLAY } from "../../client/router";
import { mayHaveUnfinished } from "../../client/saved-tables";
import { gamesToContinue } from "../../client/unfinished-games";
import { Art } from "../../kit/Art";
import { Logo } from "../../kit/art/logo";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/loading";
import { useSpoken } from "../../kit/spoken";
import { LanguageButton } from "../shared/LanguagePicker";
import { ErrorPage, Loading, useTitle } from "../shared/Page";
import { t as common } from "../shared/words";
import { CodeEntry } from "./CodeEntry";
import { Credits } from "./Credits";
import { GameBox } from "./GameBox";
import { Goodnight } from "./Goodnight";
import { takeGameToOpen } from "./game-to-open";
import { KeepPlaying } from "./KeepPlaying";
import { PlayerBar } from "./PlayerBar";
import { SetUp } from "./SetUp";
import { AwaitedTables } from "./TableList";
import { t } from "./words";
import "./home.css";

export type SiteParts = typeof import("../site");

export function Home({ siteParts }: { siteParts: SiteParts | null }): JSX.Element {
  const shelf = useLoaded("shelf", shelfGames);
  const tables = useLoaded("tables", gamesToContinue);
  const [openedId, setOpened] = useState(takeGameToOpen);
  useTitle();
  const isAsleep = lastGameStage() === "over";
  useSpoken(openedId || isAsleep ? "" : t("spoken.shelf"));
  if (isAsleep) return <Goodnight />;
  const error = shelf.error ?? tables.error;
  if (error) return <ErrorPage message={error} />;
  // No box may move from under a finger when the tables arrive. The site keeps their place free.
  if (!shelf.value || !(tables.value || siteParts)) return <Loading />;
  const games = shelf.value;
  const opened = games.find(({ id }) => id === openedId);
  return (
    <div class="home">
      <header class="masthead">
        <Art>
          <Logo />
        </Art>
        <div>
          <h1>{common("product")}</h1>
          <p class="quiet">{t("tagline")}</p>
        </div>
        <LanguageButton />
        <PlayerBar games={games} onOpen={({ id }) => setOpened(id)} />
      </header>
      <main>
        {siteParts && <siteParts.SiteStatus />}
        {siteParts && <siteParts.BackupOffer />}
        {tables.value ? (
          <KeepPlaying games={games} tables={tables.value} />
        ) : (
          mayHaveUnfinished() && <AwaitedTables />
        )}
        <section aria-labelledby="shelf">
          <h2 id="shelf" class="unseen">
            {t("shelf")}
          </h2>
          <ul class="plain-list shelf">
            {games.map((game) => (
              <li key={game.id}>
                <GameBox game={game} onOpen={() => setOpened(game.id)} />
              </li>
            ))}
          </ul>
        </section>
        {!siteParts && <CodeEntry />}
      </main>
      <footer>
        <Button icon="film" onClick={() => go(REPLAY)}>
          {t("replays")}
        </Button>
        <Button icon="people" guarded onClick={() => go(PARENTS)}>
          {t("parents")}
        </Button>
        <Button icon="pencil" guarded onClick={() => go(CLASSROOM)}>
          {t("classroom")}
        </Button>
        {siteParts && <siteParts.BackupButton />}
        <Credits games={games} />
      </footer>
      {opened && <SetUp game={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
