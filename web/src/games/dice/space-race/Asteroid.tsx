import { Art } from "../../../kit/Art";
import { STONE } from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid } from "../../../kit/art/shapes";

export const ASTEROID = (
  <Art class="asteroid">
    <Inked>
      <g stroke-width="1.5">
        <Solid
          d="M38 5Q56-1 70 8Q90 13 93 33Q102 52 92 68Q88 88 67 92Q50 102 33 93Q12 89 8 68Q-2 52 7 34Q12 12 38 5Z"
          tone={STONE}
          lit={[30, 20]}
          shine="M16 30q5-11 15-15"
        >
          <Patch
            d={
              oval(78, 28, 7, 6) +
              oval(18, 52, 5) +
              oval(50, 87, 8, 4) +
              oval(60, 13, 4, 3) +
              oval(84, 56, 4)
            }
            fill={STONE.shade}
          />
        </Solid>
      </g>
    </Inked>
  </Art>
);
