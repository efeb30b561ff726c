import type { JSX } from "preact";
import "./star.css";

const STAR = "M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4L5.8 21l1.3-6.9L2 9.3l7-.9z";

export function Star(): JSX.Element {
  return (
    <svg class="star" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}
