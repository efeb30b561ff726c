import type { JSX } from "preact";
import { box, oval, Patch, Streak } from "../../../../kit/art/shapes";
import { At } from "../people/pen";
import { Bunting } from "./furnishings";
import { Bush, Fence, Flower, Grass, House, type OutdoorProps, Outdoors, Tree } from "./scenery";
import { HORIZON, PALE, Wash } from "./stage";

export function Playground({ sky }: OutdoorProps): JSX.Element {
  return (
    <Outdoors sky={sky}>
      <Patch d={oval(160, 216, 200, 33)} fill="#f8e3bd" />
      <Streak
        d="M8 180V92M30 180V92M8 164h22M8 148h22M8 132h22M8 116h22"
        color="#8fc4ea"
        width={4}
      />
      <path d="M0 94l19-22 19 22Z" fill={PALE.red} />
      <path d="M30 112C60 112 58 170 92 172v9C50 181 52 124 30 123Z" fill={PALE.yellow} />
      <path d="M272 92v64M294 92v64" />
      <Streak d="M242 180l12-90h60l12 90" color="#f5a79f" width={5} />
      <path d={box(267, 155, 32, 5, 2)} fill={PALE.violet} />
    </Outdoors>
  );
}

export function Park({ sky, autumn }: OutdoorProps & { autumn?: boolean }): JSX.Element {
  const leaves = autumn ? "#fbc98a" : undefined;
  return (
    <Outdoors sky={sky}>
      <Patch d="M176 176h26q-6 24 60 64H70q100-36 106-64Z" fill="#f3ebc6" />
      <Tree x={32} y={184} scale={1.1} leaves={leaves} />
      <Tree x={298} y={179} scale={0.75} leaves={leaves} />
      <Bush x={264} y={181} scale={0.8} />
      <Grass />
      <Flower x={58} y={194} scale={0.8} />
    </Outdoors>
  );
}

export function Garden({ sky }: OutdoorProps): JSX.Element {
  return (
    <Outdoors sky={sky}>
      <Fence />
      <House x={8} y={180} scale={1.25} fill="#fff0c9" />
      <Bush x={294} y={183} />
      <Grass />
      <Flower x={262} y={190} />
      <Flower x={284} y={196} fill={PALE.white} />
      <Flower x={306} y={192} fill={PALE.violet} />
      <Flower x={62} y={188} fill={PALE.red} />
    </Outdoors>
  );
}

export function Street({ sky }: OutdoorProps): JSX.Element {
  return (
    <Outdoors sky={sky} ground="#ebe7ee">
      <Fence />
      <House x={36} y={HORIZON} fill="#fff0c9" />
      <House x={288} y={HORIZON} fill="#e6defa" />
      <Streak
        d="M0 200H320M50 177l-16 53M125 177l-5 53M200 177l6 53M275 177l16 53"
        color="#dad4e2"
        width={1.3}
      />
      <Wash from={230} fill="#c3c1d6" />
      <path d="M0 176H320M0 230H320" />
    </Outdoors>
  );
}

export function Beach({ sky }: OutdoorProps): JSX.Element {
  return (
    <Outdoors sky={sky} hills="none">
      <Wash from={130} fill="#a5e0f2" />
      <Streak
        d="M84 146q6 4 12 0q6 4 12 0M206 154q6 4 12 0q6 4 12 0M280 144q6 4 12 0"
        color={PALE.white}
        width={1.8}
      />
      <Patch d="M0 172q40-10 80-2t80 0t80 0t80-2V240H0Z" fill={PALE.white} />
      <Patch d="M0 178q40-8 80-1t80 0t80 0t80-2V240H0Z" fill="#fdebbd" />
      <path d="M246 127h26l-5 7h-16Z" fill={PALE.red} />
      <path d="M258 125V103l13 22Z" fill={PALE.white} />
      <At x={26} y={194} tilt={8}>
        <path d="M0 0V-96" stroke-width="2.5" />
        <path d="M-42-82C-36-120 36-120 42-82Z" fill={PALE.red} />
        <path d="M-15-82Q-13-104 0-110Q13-104 15-82Z" fill={PALE.white} />
      </At>
      <path d="M290 218l-9-9q9-13 18 0Z" fill={PALE.pink} />
      <Streak
        d="M60 216h.1M70 224h.1M250 200h.1M262 228h.1M20 226h.1"
        color="#e8cc8e"
        width={2.5}
      />
    </Outdoors>
  );
}

/** The water lies behind the deck that people stand on. */
export function Pool({ sky }: OutdoorProps): JSX.Element {
  return (
    <Outdoors sky={sky} hills="none">
      <Bunting />
      <Bush x={28} y={114} />
      <Bush x={296} y={114} />
      <Wash from={112} fill={PALE.white} />
      <Wash from={120} fill="#97dcf5" />
      <Streak
        d="M14 140q6 4 12 0q6 4 12 0M84 160q6 4 12 0q6 4 12 0M196 136q6 4 12 0q6 4 12 0M228 164q6 4 12 0"
        color={PALE.white}
        width={1.8}
      />
      <path d={oval(50, 152, 19, 8)} fill={PALE.red} />
      <path d={oval(50, 151, 8, 2.5)} fill="#97dcf5" />
      <Wash from={HORIZON} fill="#f8eedd" />
      <Streak
        d="M0 184H320M0 210H320M50 184l-16 56M125 184l-5 56M200 184l6 56M275 184l16 56"
        color="#e8d9c0"
        width={1.3}
      />
      <path d="M0 120H320M0 176H320" />
      <path d="M276 186V152q-6-14-12 0v22M302 186V152q-6-14-12 0v22" stroke-width="3" />
    </Outdoors>
  );
}
