import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { EmotionsView } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { CORAL, MINT, ORANGE, PINK, PURPLE, SKY, STEEL, SUN } from "../../../kit/art/palette";
import { Inked, Mirrored } from "../../../kit/art/shapes";
import { chirp } from "../../../kit/sound";
import type { EndingProps } from "../../shared/game";
import { membersOf } from "../../shared/teams";
import { Alien } from "../art/alien/figure";
import { Scene } from "../art/backdrops";
import { Meadow } from "../art/meadow";
import { Child, Heart, type LookName } from "../art/people";
import { Ship } from "../Ship";
import "./welcome.css";

const LANDING_SECONDS = 3.2;
const HELLO_GAP_SECONDS = 0.7;

/** By seat. Each alien's suit has the colour of its ship. */
const ALIENS = [
  { suit: CORAL },
  { suit: SKY, skin: ORANGE },
  { suit: MINT, skin: PINK },
  { suit: SUN, skin: PURPLE },
];
const CHILDREN: LookName[] = [
  "puffsPink",
  "gingerStripes",
  "headscarfTeal",
  "buzzHearingAid",
  "braidsBlond",
];

const MEADOW = (
  <svg viewBox="0 0 400 225" aria-hidden="true">
    <Meadow />
  </svg>
);

/** Every ship comes down at once, in the order of the seats, whoever reached Earth first. */
export function Welcome({ table: { seats } }: EndingProps<EmotionsView>): JSX.Element {
  useEffect(() => {
    const timers = seats.flatMap(({ avatar }, seat) => {
      const delayMs = (LANDING_SECONDS + seat * HELLO_GAP_SECONDS) * 1000;
      return avatar ? setTimeout(() => chirp(avatar, "hello"), delayMs) : [];
    });
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <div
      class="emotions-welcome"
      style={{ "--ships": seats.length, "--landing": `${LANDING_SECONDS}s` }}
    >
      {MEADOW}
      {seats.map((player, seat) => (
        <div key={seat} class="emotions-arrival" style={{ "--place": seat }}>
          <div class="emotions-lander">
            <Legs />
            <Ship crew={membersOf(player)} seat={seat} />
          </div>
          <Standing class="emotions-alien">
            <Alien mood="happy" {...ALIENS[seat]} />
          </Standing>
        </div>
      ))}
      {CHILDREN.slice(0, seats.length + 1).map((look, place) => (
        <div key={look} class="emotions-greeter" style={{ "--place": place }}>
          <Art class="emotions-heart">
            <Inked transform="translate(50 50) scale(5)">
              <g stroke-width="1">
                <Heart />
              </g>
            </Inked>
          </Art>
          <Standing class="emotions-child">
            <Child
              look={look}
              face="happy"
              arms="wave"
              facing={place > seats.length / 2 ? "left" : "right"}
            />
          </Standing>
        </div>
      ))}
    </div>
  );
}

function Legs(): JSX.Element {
  return (
    <Art>
      <Inked>
        <g stroke-width="2.2">
          <Mirrored>
            <path d="M24 84h7L21 104h-5Z" fill={STEEL.base} />
            <path d="M10 107c0-8 16-8 16 0Z" fill={STEEL.shade} />
          </Mirrored>
        </g>
      </Inked>
    </Art>
  );
}

/** Frames a figure that stands on its origin. */
function Standing(props: { class: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={props.class}>
      <svg viewBox="-70 -160 140 168" aria-hidden="true">
        <Scene>{props.children}</Scene>
      </svg>
    </div>
  );
}
