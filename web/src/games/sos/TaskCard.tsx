import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import { Card } from "../../kit/Card";
import { Icon } from "../../kit/Icon";
import { Star } from "../../kit/Stars";
import { Alien } from "./art/aliens";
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
          <Art>
            <Alien id={alien} mood={isDone ? "happy" : "calm"} />
          </Art>
          {named && alienName(alien)}
        </span>
      ))}
      <span class="task-link">{isDone ? <Star /> : named && <Icon name="plus" />}</span>
    </Card>
  );
}
