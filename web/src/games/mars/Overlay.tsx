import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, IconButton } from "../../kit/Button";
import { Scene } from "./pictures";
import { t } from "./words";
import "./overlay.css";

interface OverlayProps {
  /** Shown while a card turns over. */
  back?: JSX.Element;
  title: string;
  scene?: () => JSX.Element;
  class?: string;
  children: ComponentChildren;
}

/** A card that lies on the map while it is dealt with. It can be pushed aside for a look. */
export function Overlay({ title, scene, children, ...props }: OverlayProps): JSX.Element {
  const [isAside, setAside] = useState(false);
  const titleId = useId();
  if (isAside) {
    return (
      <div class="mars-controls">
        <Button tone="sun" icon="undo" autofocus onClick={() => setAside(false)}>
          {t("do.back")}
        </Button>
      </div>
    );
  }
  return (
    <div class="mars-veil">
      <section class={`mars-overlay ${props.class ?? ""}`} aria-labelledby={titleId}>
        {scene && (
          <div class="mars-overlay-scene">
            <Scene of={scene} />
          </div>
        )}
        <div class="mars-overlay-words" tabindex={0}>
          <h2 id={titleId}>{title}</h2>
          {children}
        </div>
        <IconButton icon="eye" label={t("do.look")} onClick={() => setAside(true)} />
        {props.back}
      </section>
    </div>
  );
}
