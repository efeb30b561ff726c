import hand from "prop:backhand-index-pointing-up";
import type { JSX } from "preact";
import { Prop } from "./Icon";
import "./tap-me.css";

/** A hand at the corner of whatever holds it. */
export function TapMe(): JSX.Element {
  return <Prop src={hand} class="tap-me" />;
}
