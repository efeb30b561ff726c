import type { JSX } from "preact";
import type { EmotionsView } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { StopSign } from "../art/signs";
import type { Step } from "./flight";
import { transformOf } from "./glide";
import type { RouteLayout } from "./layout";
import "./count.css";

interface CountProps {
  view: EmotionsView;
  layout: RouteLayout;
  steps: Step[];
}

/** Numbers each square as the ship reaches it. A stop sign, which the ship hides, is held up. */
export function Count({ view, layout, steps }: CountProps): JSX.Element {
  const counted = steps.filter(({ kind, to }) => kind === "rolled" && to < view.route.earth);
  return (
    <div data-seat={view.active} aria-hidden="true">
      {counted.map(({ to, endMs }, index) => (
        <div
          key={to}
          class="emotions-count"
          style={{
            transform: transformOf({ x: 0, y: 0, ...layout.squares[to], scale: 1 }),
            animationDelay: `${endMs}ms`,
          }}
        >
          {view.route.stops?.includes(to) ? (
            <Art>
              <StopSign />
            </Art>
          ) : (
            <span>{index + 1}</span>
          )}
        </div>
      ))}
    </div>
  );
}
