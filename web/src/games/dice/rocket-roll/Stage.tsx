import type { JSX } from "preact";
import type { RocketRollView } from "../../../client/generated/wire";
import type { StageProps } from "../game";
import { Coin } from "../pieces";
import { t } from "../words";
import { Climb } from "./Climb";
import "./stage.css";

/** An even share is six tokens, so this many is a winning flight. */
const USUAL_BEST = 7;

export function Stage({ table }: StageProps<RocketRollView>): JSX.Element {
  return (
    <div class="launch-site">
      <Climb table={table} top={USUAL_BEST} />
      <div class="token-stacks">
        {table.view.middle.map((count, index) => (
          <span
            key={index}
            class={`token-stack ${count ? "" : "empty"}`}
            data-spot={index + 1}
            role="img"
            aria-label={t("tokens.of", { number: index + 1, count })}
          >
            {Array.from({ length: count - 1 }, (_, depth) => (
              <i key={depth} style={{ "--depth": count - 1 - depth }} />
            ))}
            <Coin number={index + 1} />
            {count > 0 && <b class="token-count">{count}</b>}
          </span>
        ))}
      </div>
    </div>
  );
}
