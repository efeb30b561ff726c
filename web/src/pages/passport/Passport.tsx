import type { JSX } from "preact";
import type { LocalPlayer } from "../../client/players/player";
import { currentPlayer } from "../../client/players/store";
import { shelfGames } from "../../client/requests";
import { useLoaded } from "../../kit/loading";
import { notify } from "../../kit/Notices";
import { useSpoken } from "../../kit/spoken";
import { Cover } from "../shared/Cover";
import { ErrorPage, Loading } from "../shared/Page";
import { SubPage } from "../shared/SubPage";
import { playerName } from "../shared/words";
import { Album } from "./Album";
import { BestScores } from "./BestScores";
import { PICTURES, type StickerId } from "./pictures";
import { Sticker } from "./Sticker";
import { t } from "./words";
import "./passport.css";

const IDS = Object.keys(PICTURES) as StickerId[];

export default function Passport(): JSX.Element {
  const player = currentPlayer.value;
  const shelf = useLoaded("shelf", shelfGames);
  useSpoken(player ? t("spoken", { count: Object.keys(player.stickers).length }) : "");
  if (!player || shelf.error) return <ErrorPage message={shelf.error ?? t("no_player")} />;
  if (!shelf.value) return <Loading />;
  const pages = shelf.value
    .map(({ id, title }) => ({ id, title, ids: IDS.filter((one) => one.startsWith(`${id}.`)) }))
    .filter(({ ids }) => ids.length > 0);
  // She may not think of scrolling, so pages that she has begun come first.
  const isBlank = ({ ids }: { ids: StickerId[] }): number =>
    Number(!ids.some((id) => Object.hasOwn(player.stickers, id)));
  const others = IDS.filter((id) => !pages.some(({ ids }) => ids.includes(id)));
  const all = [...pages, { id: undefined, title: t("page.others"), ids: others }];
  all.sort((a, b) => isBlank(a) - isBlank(b));
  return (
    <SubPage title={t("title", { name: playerName(player) })} player={player}>
      <div class="passport">
        {all.map(({ id, title, ids }) => (
          <Page key={title} game={id} {...{ title, ids, player }} />
        ))}
      </div>
      <Album finds={player.finds} />
    </SubPage>
  );
}

interface PageProps {
  game?: string;
  title: string;
  ids: StickerId[];
  player: LocalPlayer;
}

function Page({ game, title, ids, player }: PageProps): JSX.Element {
  const has = (id: StickerId): boolean => Object.hasOwn(player.stickers, id);
  const about = (id: StickerId): string =>
    t(has(id) ? "sticker.earned" : "sticker.waiting", { name: t(id), how: t(`${id}.how`) });
  return (
    <section class="passport-page">
      <header>
        {game && <Cover game={game} />}
        <h2>{title}</h2>
        <b>{t("count", { count: ids.filter(has).length, all: ids.length })}</b>
      </header>
      <div class="passport-stickers">
        {ids.map((id) => (
          <button
            key={id}
            type="button"
            aria-label={about(id)}
            onClick={() => notify(about(id), "pick")}
          >
            <Sticker id={id} isEarned={has(id)} />
          </button>
        ))}
      </div>
      {game === "mars" && <BestScores player={player} />}
    </section>
  );
}
