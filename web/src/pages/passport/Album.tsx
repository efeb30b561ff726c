import type { JSX } from "preact";
import pack from "../../../../src/spacetable/games/mars/content/default.toml";
import { cardText } from "../../games/mars/card-text";
import { ItemPicture, Pictogram, placeOf } from "../../games/mars/pictures";
import { Icon } from "../../kit/Icon";
import { notify } from "../../kit/Notices";
import { t } from "./words";

interface Entry {
  id: string;
  name: string;
  text?: string;
}

const { tiles, items } = pack as { tiles: Entry[]; items: Entry[] };

function about({ name, text }: Entry): string {
  return text ? t("album.about", { name: cardText(name), text: cardText(text) }) : cardText(name);
}

/** The places and things of Mars that a player has come across. */
export function Album({ finds }: { finds: string[] }): JSX.Element {
  const page = (kind: "place" | "item", entries: Entry[]): JSX.Element => {
    const isFound = ({ id }: Entry): boolean => finds.includes(`${kind}.${id}`);
    return (
      <section class="passport-page">
        <header>
          <h3>{t(`album.${kind}s`)}</h3>
          <b>{t("count", { count: entries.filter(isFound).length, all: entries.length })}</b>
        </header>
        <div class="album">
          {entries.map((entry) =>
            isFound(entry) ? (
              <button
                key={entry.id}
                type="button"
                style={{ "--ground": kind === "place" ? placeOf(entry.id).ground.base : undefined }}
                onClick={() => notify(about(entry), "pick")}
              >
                {kind === "place" ? (
                  <Pictogram of={placeOf(entry.id).Landmark} />
                ) : (
                  <ItemPicture picture={entry.id} />
                )}
                {cardText(entry.name)}
              </button>
            ) : (
              <span key={entry.id} class="album-gap" role="img" aria-label={t("album.unknown")}>
                <Icon name="help" />
              </span>
            ),
          )}
        </div>
      </section>
    );
  };
  return (
    <>
      <h2>{t("album")}</h2>
      <div class="passport">
        {page("place", tiles)}
        {page("item", items)}
      </div>
    </>
  );
}
