import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "./Button";
import { t } from "./words";
import "./banner.css";

/** News that stays until it is closed, while play goes on round it. */
export function Banner(props: { text: string; children?: ComponentChildren }): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return (
    <div class="banner" role="alert">
      <p>{props.text}</p>
      <IconButton icon="close" label={t("banner.close")} onClick={() => setClosed(true)} />
      {props.children}
    </div>
  );
}
