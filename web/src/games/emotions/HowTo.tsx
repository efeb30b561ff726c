import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import type { Panel } from "../shared/game";
import { Arrival, Party } from "./art/finales";
import { BlackHole, GreenGo, StopSign } from "./art/route";
import { Drawing, Picture } from "./Picture";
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

function Signs(): JSX.Element {
  return (
    <div class="emotions-how-signs">
      {[StopSign, GreenGo, BlackHole].map((Sign, place) => (
        <Art key={place}>
          <Sign />
        </Art>
      ))}
    </div>
  );
}

export function howToPlay(): Panel[] {
  return [
    { picture: scene(Party), text: t("how.story") },
    { picture: Signs, text: t("how.roll") },
    { picture: () => <Picture picture={EXAMPLE} />, text: t("how.card") },
    { picture: () => <Picture picture={EXAMPLE} face="sad" />, text: t("how.clue") },
    { picture: scene(Arrival), text: t("how.earth") },
  ];
}
