import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShelfGame } from "../../client/generated/wire";
import { shelfGames } from "../../client/requests";
import { CLASSROOM, go, REPLAY } from "../../client/router";
import { gamesToContinue } from "../../client/unfinished-games";
import { GAMES } from "../../games/registry";
import { Art } from "../../kit/Art";
import { Logo } from "../../kit/art/logo";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/loading";
import { ErrorPage, Loading, useTitle } from "../shared/Page";
import { t as common } from "../shared/words";
import { CodeEntry } from "./CodeEntry";
import { Credits } from "./Credits";
import { GameBox } from "./GameBox";
import { KeepPlaying } from "./KeepPlaying";
import { SetUp } from "./SetUp";
import { t } from "./words";
import "./home.css";

export function Home(): JSX.Element {
  // Both at once, so that no box moves from under a finger when the second arrives.
  const shelf = useLoaded("home", () => Promise.all([shelfGames(), gamesToContinue()]));
  const [opened, setOpened] = useState<ShelfGame | null>(null);
  useTitle();
  if (shelf.error) return <ErrorPage message={shelf.error} />;
  if (!shelf.value) return <Loading />;
  const games = shelf.value[0].filter((game) => game.id in GAMES);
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
        <CodeEntry />
      </header>
      <main>
        <KeepPlaying games={games} tables={shelf.value[1]} />
        <section aria-labelledby="shelf">
          <h2 id="shelf" class="unseen">
            {t("shelf")}
          </h2>
          <ul class="shelf">
            {games.map((game) => (
              <li key={game.id}>
                <GameBox game={game} onOpen={() => setOpened(game)} />
              </li>
            ))}
          </ul>
        </section>
      </main>
      <footer>
        <Button icon="film" onClick={() => go(REPLAY)}>
          {t("replays")}
        </Button>
        <Button icon="pencil" guarded onClick={() => go(CLASSROOM)}>
          {t("classroom")}
        </Button>
        <Credits games={games} />
      </footer>
      {opened && <SetUp game={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
