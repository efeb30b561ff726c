import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "../../kit/Dialog";
import "./result.css";

interface ResultDialogProps {
  title: string;
  summaryId?: string;
  isRace: boolean;
  scene: ComponentChildren;
  onClose(): void;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** The frame round the end of a game, a first game or a puzzle. */
export function ResultDialog({ isRace, scene, children, ...rest }: ResultDialogProps): JSX.Element {
  return (
    <Dialog class="result" staysOpen startsAtTitle={isRace} {...rest}>
      <div class="result-scene" dir="ltr" aria-hidden="true">
        {scene}
      </div>
      <div class="result-text">{children}</div>
    </Dialog>
  );
}
