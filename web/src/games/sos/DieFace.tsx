import type { JSX } from "preact";
import type { SosFace } from "../../client/generated/wire";
import { Footprint } from "./art/footprint";
import { Hazard } from "./art/hazards";

export function DieFace({ face: { steps, hazard } }: { face: SosFace }): JSX.Element {
  const size = hazard ? 32 : Math.min(44, 88 / steps);
  const top = hazard ? 60 : 48 - size / 2;
  return (
    <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
      {hazard && (
        <g transform="translate(24 5) scale(.52)">
          <Hazard kind={hazard} />
        </g>
      )}
      {Array.from({ length: steps }, (_, step) => {
        const left = 50 + (step - steps / 2) * size;
        const stride = hazard || steps === 1 ? 0 : (step % 2 ? -1 : 1) * 11;
        return (
          <g key={step} transform={`translate(${left} ${top + stride}) scale(${size / 100})`}>
            <Footprint />
          </g>
        );
      })}
    </svg>
  );
}
