import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { FlipOutView } from "../../../client/generated/wire";
import { animate, useChange } from "../../../kit/motion";
import { play } from "../../../kit/sound";
import type { StageProps } from "../game";
import { Coin } from "../pieces";
import { t } from "../words";
import { Pile } from "./Pile";
import { Towers } from "./Towers";
import "./stage.css";

/** It is over before the first throw can land, so nobody waits to read the number. */
const TOSS_MS = 520;
const TOSS = [
  { transform: "perspective(5em) translateY(0) rotateX(-540deg) scale(1)" },
  { transform: "perspective(5em) translateY(-14%) rotateX(-200deg) scale(1.15)", offset: 0.45 },
  { transform: "perspective(5em) translateY(0) rotateX(0) scale(1)" },
];
const RISE = [{ transform: "translate(-40%, 40%) scale(0)" }, { transform: "none" }];
/** Drawn in full, the tokens still to come would look like the leader's tower. */
const TOKENS_PER_LAYER = 5;
const BACK = <Coin />;

export function Stage({ table }: StageProps<FlipOutView>): JSX.Element {
  const { showing: number, face_down: count } = table.view;
  const coin = useRef<HTMLSpanElement>(null);
  useChange(number, () => {
    if (number) play("coin");
    animate(coin.current, number ? TOSS : RISE, { duration: TOSS_MS, easing: "ease-out" });
  });
  return (
    <div class="coin-toss">
      <div class={`great-coin-place ${number ? "shining" : ""}`}>
        <span
          class="great-coin"
          ref={coin}
          data-spot="shown"
          role="img"
          aria-label={number ? t("tokens.showing", { number }) : t("tokens.hidden")}
        >
          {number && (
            <span>
              <Coin number={number} />
            </span>
          )}
          {(number || count > 0) && <span>{BACK}</span>}
        </span>
        {count > 0 && (
          <span class="coins-to-come" role="img" aria-label={t("tokens.face_down", { count })}>
            <Pile count={Math.ceil(count / TOKENS_PER_LAYER)} />
            <b class="token-count">{count}</b>
          </span>
        )}
      </div>
      <Towers table={table} />
    </div>
  );
}
