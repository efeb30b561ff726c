import gem from "prop:gem-stone";
import socks from "prop:socks";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Art } from "../../../kit/Art";
import { Prop } from "../../../kit/Icon";
import { Mascot } from "../art/mascot";
import { Press } from "../Press";
import { t } from "../words";
import "./hide-and-seek.css";

const FINDS = {
  alien: (
    <Art>
      <Mascot mood="happy" />
    </Art>
  ),
  socks: <Prop src={socks} />,
  gem: <Prop src={gem} />,
};
type Find = keyof typeof FINDS;

function hide(): Find[] {
  const finds: Find[] = Math.random() < 0.5 ? ["socks", "gem"] : ["gem", "socks"];
  finds.splice(Math.floor(Math.random() * (finds.length + 1)), 0, "alien");
  return finds;
}

/** A toy for whoever is out. It sends nothing, makes no sound, and moves only when it is tapped. */
export function HideAndSeek({ name, keys }: { name: string; keys: string[] }): JSX.Element {
  const [finds, setFinds] = useState(hide);
  const [opened, setOpened] = useState<number[]>([]);
  const isFound = opened.some((place) => finds[place] === "alien");
  const look = (place: number): void => {
    if (isFound) setFinds(hide());
    setOpened(isFound ? [] : [...opened, place]);
  };
  return (
    <div class="hide-and-seek">
      <p class="unseen">{t("out.pad", { name })}</p>
      {finds.map((find, place) => (
        <Press
          key={place}
          class="seek-crater"
          label={t("crater", { place: place + 1, find: opened.includes(place) ? find : "hidden" })}
          shortcut={keys[place]}
          onPress={() => look(place)}
        >
          <span class="seek-hole">
            {opened.includes(place) ? (
              <span class="seek-find">{FINDS[find]}</span>
            ) : (
              !isFound && <span class="seek-feelers">{FINDS.alien}</span>
            )}
          </span>
        </Press>
      ))}
    </div>
  );
}
