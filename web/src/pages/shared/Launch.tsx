import planet from "prop:ringed-planet";
import rocket from "prop:rocket";
import type { JSX } from "preact";
import { awaitsNetwork, startProgress } from "../../client/site";
import { Prop } from "../../kit/Icon";
import { t } from "./words";
import "./launch.css";

/** A rocket that flies to its planet while the static site's Python starts. */
export function Launch(): JSX.Element | null {
  const share = startProgress.value;
  if (share === null) return null;
  const label = t(awaitsNetwork.value ? "launch.no_network" : "launch");
  return (
    <div class="launch">
      <div
        class="launch-way"
        role="progressbar"
        aria-label={label}
        aria-valuenow={Math.round(share * 100)}
      >
        <span class="launch-trail" style={{ scale: `${share} 1` }} />
        <span class="launch-rocket" style={{ translate: `${(share - 1) * 100}%` }}>
          <Prop src={rocket} />
        </span>
        <Prop src={planet} class="launch-goal" />
      </div>
      <p aria-live="polite">{label}</p>
    </div>
  );
}
