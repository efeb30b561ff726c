import type { ComponentChildren, JSX } from "preact";
import type { MarsItem } from "../../../client/generated/wire";
import { Scene } from "../art/scenes/pen";
import { ItemPicture } from "../pictures";

interface LayerProps {
  class: string;
  /** By default it is the whole frame. */
  viewBox?: string;
  children: ComponentChildren;
}

/** A drawing in an HTML element of its own, which can move without being drawn again. */
export function Layer({ viewBox = "0 0 240 135", ...props }: LayerProps): JSX.Element {
  return (
    <div class={props.class}>
      <svg class="art" viewBox={viewBox} aria-hidden="true">
        <Scene>{props.children}</Scene>
      </svg>
    </div>
  );
}

/** The artifacts, which appear one by one. */
export function Treasures({ artifacts }: { artifacts: MarsItem[] }): JSX.Element {
  return (
    <div class="mars-treasures">
      {artifacts.map((item, place) => (
        <span key={item.id} style={{ "--place": place }}>
          <ItemPicture picture={item.picture} />
        </span>
      ))}
    </div>
  );
}
