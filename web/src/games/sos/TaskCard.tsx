import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Art } from "../../kit/Art";
import { Card } from "../../kit/Card";
import { Icon } from "../../kit/Icon";
import { Alien } from "./art/aliens";
import { StarLamp } from "./art/marks";
import { alienName, pairNames, t } from "./words";
import "./task-card.css";

interface TaskCardProps {
  card: string;
  isDone?: boolean;
  named?: boolean;
}

export function TaskCard({ card, isDone, named }: TaskCardProps): JSX.Element {
  return (
    <Card identity={card} label={t("card", pairNames(card))} class={`task ${isDone ? "done" : ""}`}>
      {[...card].map((alien) => (
        <span key={alien} class="task-alien">
          <Portrait alien={alien} isHappy={Boolean(isDone)} />
          {named && alienName(alien)}
        </span>
      ))}
      <span class="task-link">
        {isDone ? (
          <Art>
            <StarLamp isLit />
          </Art>
        ) : (
          named && <Icon name="plus" />
        )}
      </span>
    </Card>
  );
}

function Portrait({ alien, isHappy }: { alien: string; isHappy: boolean }): JSX.Element {
  return useMemo(
    () => (
      <Art>
        <Alien id={alien} expression={isHappy ? "happy" : "calm"} />
      </Art>
    ),
    [alien, isHappy],
  );
}
