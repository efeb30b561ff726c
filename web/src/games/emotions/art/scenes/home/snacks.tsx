import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Room, Scene, Shelf } from "../../backdrops";
import { At, Chair, Child, Hero, SKINS, type Spot, Table } from "../../people";
import { Rays, Thought, Trail } from "../cues";
import { Plate } from "../props";

function Biscuit({ bitten, ...spot }: Spot & { bitten?: boolean }): JSX.Element {
  const tone = { ...BROWN, base: "#eab46a", shade: "#cf9048" };
  return (
    <At {...spot}>
      <Solid
        d={bitten ? "M-12-12A17 17 0 1 1-13 11q8-1 6-7q7-5 0-9q2-7-5-7Z" : oval(0, 0, 17)}
        tone={tone}
        lit={[4, -8]}
      />
      <Patch
        d={
          oval(2, -9, 2.6) + oval(10, -1, 2.6) + oval(3, 9, 2.6) + (bitten ? "" : oval(-8, 0, 2.8))
        }
        fill="#5a3426"
      />
    </At>
  );
}

export function EatenBiscuit(): JSX.Element {
  const crumbs = "M-8 22h.1M12 24h.1M-16 14h.1M-4 38h.1M6 48h.1";
  return (
    <Scene>
      <Room tint="mint" tiled>
        <Shelf x={262} y={22} of="jars" />
      </Room>
      <Table x={152} y={226} width={92} cloth={CORAL} />
      <Plate x={150} y={178} r={32} />
      <Streak d="M140 177h.1M150 180h.1M160 176h.1" color={BROWN.base} width={3.5} />
      <Child
        x={254}
        y={228}
        scale={1.3}
        look="spikyGreen"
        wearing={{ top: ORANGE, shorts: false }}
        face="laughing"
        facing="left"
        arms="wave"
        holding={
          <At x={-19} y={-2}>
            <Biscuit bitten />
            <Streak d={crumbs} color={BROWN.base} width={3} />
          </At>
        }
      />
      <Thought x={124} y={44} towards={[-46, 41]}>
        <Plate y={15} r={28} />
        <Biscuit y={-3} />
      </Thought>
      <Hero x={56} y={226} look="shortGlasses" arms="holdOut" />
    </Scene>
  );
}

function BittenToast(): JSX.Element {
  return (
    <At x={12} y={-14} tilt={12}>
      <path d="M-17 18V0q8 1 7-7q8 0 6-7q6-1 5-7C22-24 26-8 17-5V18Z" fill={BROWN.base} />
      <Patch d="M-13 14V2q6-2 5-7q7-2 6-8l4-4C18-19 19-10 13-7V14Z" fill="#f7d58e" />
      <path d={box(-2, -4, 10, 9, 2)} fill={SUN.base} stroke-width="1.2" />
    </At>
  );
}

const TOOTH = "M0-13C18-22 21-4 14 6C13 22 5 22 3 9Q0 4-3 9C-5 22-13 22-14 6C-21-4-18-22 0-13Z";

/** Round and level, so that it shows the gap and no expression. */
function GappyMouth(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, 42)} fill={SKINS.golden.base} stroke-width="3" />
      <path d={box(-35, -20, 70, 40, 19)} fill="#f08c8c" />
      <path d={box(-30, -14, 60, 28, 13)} fill="#6b1f3d" />
      <Patch d={oval(0, 8, 15, 5)} fill={BLUSH} />
      <path
        d={box(-24, -14, 11, 12, 2) + box(-13, -14, 13, 15, 2) + box(13, -14, 11, 12, 2)}
        fill={WHITE}
        stroke-width="1.4"
      />
    </At>
  );
}

export function ToothOut(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue" tiled />
      <Chair x={136} y={236} scale={1.3} facing="left" />
      <path d="M228 40L168 112 240 92Z" fill="#ffffffb0" stroke={SLATE.light} stroke-width="1.3" />
      <GappyMouth x={258} y={58} />
      <Hero
        x={126}
        y={186}
        scale={1.3}
        look="spikyGreen"
        stance="upper"
        facing="left"
        arms="holdOut"
        holding={<BittenToast />}
      />
      <path d={box(14, 184, 292, 60, 8)} fill={CORAL.light} />
      <Streak d="M16 230H304" color={CORAL.base} width={5} />
      <path d={oval(214, 203, 52, 15)} fill={SKY.base} />
      <path d={oval(214, 202, 37, 9)} fill={SKY.shade} stroke-width="1.2" />
      <Trail d="M150 126Q194 120 206 156" />
      <At x={214} y={180} scale={1.15} tilt={14}>
        <path d={TOOTH} fill={WHITE} />
        <Streak d="M-6-9q6 4 12 0" color={STEEL.shade} width={1.6} />
      </At>
      <Rays x={238} y={168} tilt={50} />
      <Streak d="M60 198h.1M74 206h.1M82 195h.1M52 209h.1" color={BROWN.base} />
    </Scene>
  );
}
