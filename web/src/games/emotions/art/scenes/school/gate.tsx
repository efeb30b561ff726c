import type { JSX } from "preact";
import { CORAL, MINT, SKY, SLATE, STONE, SUN, VIOLET, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, PALE, Scene } from "../../backdrops";
import { Adult, Child, Hero, Limb, Pair, SKINS } from "../../people";
import { Motion } from "../cues";

function Schoolhouse(): JSX.Element {
  const windows = [124, 156, 188, 262, 294].flatMap((x) =>
    [56, 96, 136].map((y) => box(x, y, 20, 26, 2)),
  );
  return (
    <g stroke={SLATE.light} stroke-width="1.5">
      <path d="M112 184V44H324V184Z" fill="#f5a78f" />
      <path d="M104 46l16-22H324V46Z" fill="#9d93cf" />
      <path d={windows.join("")} fill={PALE.glass} />
      <path d="M212 184V30l24-24 24 24V184Z" fill={PALE.yellow} />
      <path d="M226 48q3-4 3-12a7 7 0 0 1 14 0q0 8 3 12ZM233 48q3 6 6 0" fill={SUN.shade} />
      <path d={oval(236, 78, 15)} fill={WHITE} />
      <path d="M236 68v10h-8" stroke-width="2.2" />
      <path d="M217 184V130a19 19 0 0 1 38 0v54ZM236 111v73M231 152v6M241 152v6" fill={SKY.shade} />
    </g>
  );
}

function Rucksack(): JSX.Element {
  return (
    <>
      <Solid d={box(-40, -20, 44, 46, 12)} tone={CORAL} lit={[-30, -10]} />
      <path d={box(-45, 2, 14, 20, 4)} fill={SUN.base} />
    </>
  );
}

export function FirstDay(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#ebe7ee" />
      <Schoolhouse />
      <Child x={250} y={200} scale={0.48} look="puffsPink" stance="walk" onBack={<Rucksack />} />
      <Child x={296} y={204} scale={0.5} look="shortBlond" facing="left" onBack={<Rucksack />} />
      <Adult
        x={36}
        y={204}
        scale={0.85}
        look="dadBuzz"
        wearing={{ skin: SKINS.tan, beard: true }}
        arms="wave"
      />
      <path d="M104 68q7 8 4 19M110 62q10 12 6 27M80 70q2-6 8-8" stroke-width="1.6" />
      <Limb
        d={`M0 172H98M0 204H98${[8, 26, 44, 62, 80].map((x) => `M${x} 164v50`).join("")}`}
        color={MINT.shade}
        width={2.5}
      />
      <path d={box(94, 156, 14, 60, 2) + oval(101, 149, 7)} fill={STONE.light} />
      <Hero
        x={170}
        y={230}
        look="pigtailsOrange"
        wearing={{ skin: SKINS.tan, top: VIOLET, pattern: undefined }}
        onBack={<Rucksack />}
        onBody={
          <Pair>
            <Limb d="M10-17q-2 14 6 24" color={CORAL.base} width={3} />
          </Pair>
        }
      />
    </Scene>
  );
}

function School(): JSX.Element {
  return (
    <>
      <path d="M-4 177V62H126V177Z" fill="#ffd9bd" />
      <path d="M-8 62V46H34L60 16 86 46h36l12 16Z" fill={PALE.red} />
      <path d={oval(60, 44, 13)} fill={PALE.white} />
      <path d="M60 35v9h7" stroke-width="2" />
      {[6, 36, 66, 96].map((x) => (
        <path key={x} d={box(x, 72, 20, 24, 2) + box(x, 112, 20, 24, 2)} fill={PALE.glass} />
      ))}
    </>
  );
}

export function HomeTimeHug(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#ebe7ee">
        <School />
        <Streak
          d="M130 140h52M130 170h52M138 134v46M152 134v46M166 134v46M300 132l22 6M300 176l22 10M312 130v56M188 60C196 0 290 0 298 60"
          color="#7fbfa8"
        />
        <path d={box(180, 58, 14, 128, 2) + box(291, 58, 14, 128, 2)} fill={PALE.red} />
      </Outdoors>
      <Adult x={242} y={224} look="mumLong" facing="left" face="laughing" arms="open" />
      <Hero
        x={98}
        y={226}
        scale={1.05}
        look="braidsPurple"
        stance="wheelchair"
        arms="bothOut"
        onBack={<path d={box(-42, -16, 28, 32, 8)} fill={CORAL.base} />}
      />
      <Motion d="M14 184h30M22 198h30M12 212h38" />
    </Scene>
  );
}
