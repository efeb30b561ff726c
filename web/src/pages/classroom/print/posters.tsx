import type { JSX } from "preact";
import type { EmotionFace, Route } from "../../../client/generated/wire";
import { BlackHole, GreenRocket, StopSign } from "../../../games/emotions/art/signs";
import { NamedFace } from "../../../games/emotions/Picture";
import { layOut } from "../../../games/emotions/route/layout";
import { RouteMap } from "../../../games/emotions/route/RouteMap";
import { Ship } from "../../../games/emotions/Ship";
import { Art } from "../../../kit/Art";
import { inLanguage } from "../../../kit/language";
import { markedAs } from "../../../kit/other-languages";
import { t } from "../words";

/** The width over the height of the room that the route has on a page. */
const BOARD_ASPECT = 1;
const PILOTS = ["fox", "panda", "frog", "bunny"] as const;
const STEPS = ["set_up", "fly", "card", "clue", "back", "earth", "end"] as const;

export function BoardPage({ route }: { route: Route }): JSX.Element {
  const signs: [JSX.Element, string][] = [
    [<StopSign />, t("print.stop")],
    [<GreenRocket />, t("print.green", { squares: route.green_flies ?? 0 })],
    [<BlackHole />, t("print.hole", { square: route.black_holes?.[0]?.back_to ?? 0 })],
  ];
  return (
    <div class="poster">
      <h2>{t("print.game")}</h2>
      <RouteMap route={route} layout={layOut(route.earth, BOARD_ASPECT)} isPrinted />
      <div class="poster-signs">
        {signs.map(([sign, meaning]) => (
          <p key={meaning}>
            <Art>{sign}</Art>
            {meaning}
          </p>
        ))}
      </div>
      <div class="poster-ships">
        <p>{t("print.ships")}</p>
        {PILOTS.map((avatar, seat) => (
          <Ship key={avatar} crew={[{ avatar }]} seat={seat} />
        ))}
      </div>
    </div>
  );
}

export function GuidePage({
  faces,
  language,
}: {
  faces: EmotionFace[];
  language: string;
}): JSX.Element {
  const columns = Math.max(2, Math.ceil(Math.sqrt(faces.length * 0.66)));
  return inLanguage(language, () => (
    <div class="poster" {...markedAs(language)}>
      <h2>{t("print.game")}</h2>
      <p>{t("print.story")}</p>
      <div
        class="poster-faces"
        style={{ "--columns": columns, "--rows": Math.ceil(faces.length / columns) }}
      >
        {faces.map((face) => (
          <NamedFace key={face.name} {...face} language={language} />
        ))}
      </div>
      <h3>{t("print.question")}</h3>
    </div>
  ));
}

export function RulesPage(): JSX.Element {
  return (
    <div class="poster">
      <h2>{t("print.game")}</h2>
      <p>{t("print.story")}</p>
      <ol class="poster-rules">
        {STEPS.map((step) => (
          <li key={step}>{t(`print.rules.${step}`)}</li>
        ))}
      </ol>
      <h3>{t("print.question")}</h3>
    </div>
  );
}
