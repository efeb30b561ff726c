import type { ComponentChildren, JSX } from "preact";
import type { Traveller } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { INK, SKY, WHITE } from "../../kit/art/palette";
import { box, Inked, oval, Patch, Tube } from "../../kit/art/shapes";
import { Glove } from "./art/glove";
import { BERRY } from "./art/tones";
import { Character } from "./Character";
import "./choice-pictures.css";

// What a double offers, for a child who cannot read.

function Picture(props: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class={`between-picture ${props.name}`} dir="ltr" aria-hidden="true">
      {props.children}
    </span>
  );
}

export function HopPicture({ of }: { of: Pick<Traveller, "side"> }): JSX.Element {
  return (
    <Picture name="hop">
      <svg viewBox="0 0 100 70" aria-hidden="true">
        <Inked>
          {[4, 36, 68].map((x) => (
            <path key={x} d={box(x, 52, 28, 15, 6)} fill={BERRY.light} />
          ))}
          <path d="M38 20Q52 22 52 44M38 12Q80 2 83 44" stroke-dasharray="1 6" stroke-width="3.5" />
          <path d="M45 39l7 8 7-8M76 39l7 8 7-8" stroke-width="4" />
        </Inked>
      </svg>
      <Character of={of} mood="glad" />
    </Picture>
  );
}

export function AgainPicture(): JSX.Element {
  return (
    <Picture name="again">
      <svg viewBox="0 0 100 70" aria-hidden="true">
        <Inked>
          <Tube d="M84 50C70 72 10 68 10 36C10 8 56 0 78 14" color={SKY.base} width={5} />
          <path d="M84 3L95 29L68 26Z" fill={SKY.base} />
          {["translate(36 36) rotate(-14)", "translate(62 40) rotate(12)"].map((transform) => (
            <g key={transform} transform={transform}>
              <path d={box(-12, -12, 24, 24, 6)} fill={WHITE} />
              <Patch d={oval(-5, -5, 2.6) + oval(0, 0, 2.6) + oval(5, 5, 2.6)} fill={INK} />
            </g>
          ))}
        </Inked>
      </svg>
    </Picture>
  );
}

/** The glove sends a traveller back. `children` may add whose it is. */
export function PushPicture(props: {
  of: Pick<Traveller, "side">;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Picture name="push">
      <Character of={props.of} mood="dizzy" />
      <Art class="glove">
        <Glove />
      </Art>
      {props.children}
    </Picture>
  );
}
