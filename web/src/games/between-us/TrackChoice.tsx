import comet from "prop:comet";
import moon from "prop:crescent-moon";
import planet from "prop:ringed-planet";
import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import { Choice } from "../../kit/Choice";
import { Icon, Prop } from "../../kit/Icon";
import { readAloud } from "../../kit/speech";
import { chooseTrack, chosenTrack, type Playable, playableTracks, rulesFor } from "./collection";
import { TrackPicture } from "./TrackPicture";
import { countOf } from "./tracks";
import { t } from "./words";
import "./track-choice.css";

/** What fills the clock's face. */
const CLOCK_MINUTES = 3;
/** With its own sky, an emblem lets a child know a template again. */
const EMBLEMS: Record<string, string> = {
  "template:1": moon,
  "template:2": comet,
  "template:3": planet,
};

/** The tracks as pictures, each with how long it takes for so many `players`. */
export function TrackChoice({ players }: { players: number }): JSX.Element {
  const tracks = playableTracks();
  return (
    <Choice
      legend={t("track")}
      class="track-choice"
      options={tracks.map((one) => ({
        value: one.ref,
        label: labelOf(one),
        picture: <Card of={one} players={players} />,
      }))}
      value={chosenTrack().ref}
      onChange={(ref) => {
        chooseTrack(ref);
        readAloud(describe(chosenTrack(), players));
      }}
    />
  );
}

function Card({ of, players }: { of: Playable; players: number }): JSX.Element {
  const minutes = minutesOf(of, players);
  const emblem = EMBLEMS[of.ref];
  return (
    <>
      <span class="track-card" data-track={of.template && of.ref}>
        <TrackPicture track={of.track} />
        {emblem ? <Prop src={emblem} /> : <Icon name="pencil" />}
      </span>
      <span class="track-length">
        {minutes && <Clock minutes={minutes} />}
        {minutes
          ? t("track.minutes", { minutes })
          : t("track.blocks", { count: countOf(of.track) })}
      </span>
    </>
  );
}

/** The longer the game, the more of the face is filled. */
function Clock({ minutes }: { minutes: number }): JSX.Element {
  return (
    <Art class="track-clock">
      <circle cx="50" cy="50" r="45" />
      <circle
        cx="50"
        cy="50"
        r="20"
        pathLength={CLOCK_MINUTES}
        stroke-dasharray={`${minutes} ${CLOCK_MINUTES}`}
        transform="rotate(-90 50 50)"
      />
    </Art>
  );
}

/** Rounded up to half a minute. Only our own tracks have been timed. */
function minutesOf(playable: Playable, players: number): number | undefined {
  const measured = playable.template?.minutes[rulesFor(playable).dice][players - 2];
  return measured && Math.ceil(2 * measured) / 2;
}

function labelOf({ name, ref }: Playable): string {
  return ref.startsWith("draft:") ? t("track.draft", { name }) : name;
}

function describe(playable: Playable, players: number): string {
  const minutes = minutesOf(playable, players);
  return minutes ? t("track.spoken", { name: playable.name, minutes }) : playable.name;
}
