import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { MINT, type Tone, WHITE } from "../../../../kit/art/palette";
import { oval, Solid } from "../../../../kit/art/shapes";
import { type Expression, FEELINGS, type Feeling, FeelingContext } from "./feelings";
import { Figure, type PersonProps } from "./figure";
import { Head } from "./head";
import { ADULT_LOOKS, type AdultLookName, LOOKS, type Look, type LookName, SKINS } from "./looks";
import { At, Limb, Pair, type Spot } from "./pen";

/** The child a scene is about: blank-faced until the context supplies a feeling. */
export function Hero({
  look = "curlsYellow",
  ...props
}: PersonProps & { look?: LookName }): JSX.Element {
  const feeling = useContext(FeelingContext);
  return <Figure {...props} look={LOOKS[look]} face={feeling} pose={feeling} />;
}

interface BystanderProps<Name> extends PersonProps {
  look: Name;
  face?: Expression;
}

/** A feeling brings its pose along, unless the scene has a use for the arms. */
function poseFor(face: Expression, { arms }: PersonProps): Feeling | null {
  return arms ? null : (FEELINGS.find((feeling) => feeling === face) ?? null);
}

export function Child({ look, face = "calm", ...props }: BystanderProps<LookName>): JSX.Element {
  return <Figure {...props} look={LOOKS[look]} face={face} pose={poseFor(face, props)} />;
}

export function Adult({
  look,
  face = "calm",
  ...props
}: BystanderProps<AdultLookName>): JSX.Element {
  return (
    <Figure {...props} adult look={ADULT_LOOKS[look]} face={face} pose={poseFor(face, props)} />
  );
}

interface BabyProps extends Spot {
  skin?: keyof typeof SKINS;
  tone?: Tone;
  face?: Expression;
  /** Wrapped in a blanket, to be carried or laid in a cot. */
  swaddled?: boolean;
}

export function Baby({
  skin = "peach",
  tone = MINT,
  face = "calm",
  swaddled,
  ...spot
}: BabyProps): JSX.Element {
  const look: Look = {
    ...LOOKS.shortBlond,
    skin: SKINS[skin],
    hair: "buzz",
    hairColor: SKINS[skin].shade,
  };
  return (
    <At {...spot}>
      {!swaddled && (
        <Pair>
          <Limb d="M6-7l14 2" color={tone.base} width={9} />
          <path d={oval(24, -7, 4.5, 6.5)} fill={WHITE} />
        </Pair>
      )}
      <Solid d={oval(0, -17, 15, 17)} tone={tone} lit={[-8, -24]} />
      {swaddled ? (
        <path d="M-14-23Q0-18 11-6M14-23L0-15" stroke-width="1.4" />
      ) : (
        <Pair>
          <Limb d="M11-24l9 5" color={tone.base} width={6} />
          <path d={oval(23, -18, 4)} fill={look.skin.base} />
        </Pair>
      )}
      <At y={-46} scale={0.62}>
        <g stroke-width="3">
          <Head look={look} face={face} turn={1} />
          <path d="M0-30c-9-8 0-18 6-12q2 4-3 5" />
        </g>
      </At>
    </At>
  );
}
