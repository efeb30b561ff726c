import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import type { Panel } from "../shared/game";
import { Arrival, Party } from "./art/finales";
import { BlackHole, GreenRocket, PlainStar, StopSign } from "./art/signs";
import { Drawing, Picture } from "./Picture";
import { Ship } from "./Ship";
import { t } from "./words";
import "./how-to.css";

const EXAMPLE = "dropped-cone";

function scene(drawing: () => JSX.Element): () => JSX.Element {
  return () => (
    <span class="picture">
      <Drawing of={drawing} />
    </span>
  );
}

const SQUARES = [PlainStar, StopSign, PlainStar, GreenRocket, BlackHole];

function Lane(): JSX.Element {
  return (
    <div class="emotions-how-lane">
      <Ship crew={[{ avatar: "fox" }]} seat={0} />
      {SQUARES.map((Square, place) => (
        <Art key={place}>
          <Square />
        </Art>
      ))}
    </div>
  );
}

export function howToPlay(): Panel[] {
  return [
    { picture: scene(Party), text: t("how.story") },
    { picture: Lane, text: t("how.roll") },
    { picture: () => <Picture picture={EXAMPLE} />, text: t("how.card") },
    { picture: () => <Picture picture={EXAMPLE} face="sad" />, text: t("how.clue") },
    { picture: scene(Arrival), text: t("how.earth") },
  ];
}
