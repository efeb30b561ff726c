import type { JSX } from "preact";
import type { MarsView } from "../../client/generated/wire";
import { playButton } from "../../kit/focus";
import { Icon } from "../../kit/Icon";
import { chirp } from "../../kit/sound";
import { Ruins, Stranded } from "./art/scenes";
import { cardText } from "./card-text";
import { Overlay } from "./Overlay";
import { AbilityPicture } from "./pictures";
import { briefingFor } from "./prompts";
import { t } from "./words";
import "./briefing.css";

export function Briefing({ view, onGo }: { view: MarsView; onGo(): void }): JSX.Element {
  const go = (): void => {
    chirp("explorer", "hello");
    onGo();
  };
  return (
    <Overlay title={t("brief.title")} scene={view.starts_in_ruins ? Ruins : Stranded}>
      <p id="mars-brief">{briefingFor(view)}</p>
      <ul class="mars-briefing" aria-label={t("suit")}>
        {view.abilities.map((ability) => (
          <li key={ability.id}>
            <AbilityPicture picture={ability.picture} />
            <bdi>{cardText(ability.name)}</bdi>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <button
          type="button"
          class="button sun"
          aria-describedby="mars-brief"
          onClick={go}
          {...playButton(9)}
        >
          <Icon name="play" />
          {t("brief.go")}
        </button>
      </div>
    </Overlay>
  );
}
