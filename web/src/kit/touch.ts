import { useRef } from "preact/hooks";
import { isVirtualClick } from "./clicks";
import { nearestTo } from "./geometry";

const DRAG_STARTS_PX = 10;
/** A finger that slid less than this was only tapping. */
const SHORTEST_DRAG_PX = 24;
const TOUCH_SHOWN_MS = 200;

/** On a small screen touch targets overlap. A touch is for the nearest, not the one on top. */
function tokenAt(x: number, y: number): HTMLElement | undefined {
  const touched = document.elementsFromPoint(x, y).filter((element) => element.matches(".token"));
  const usable = touched.filter((token) => token.matches('[data-live], [aria-pressed="true"]'));
  return nearestTo([x, y], usable.length > 0 ? usable : touched) as HTMLElement | undefined;
}

/** Marks the touched button at once. `:active` would wait, to tell a tap from a scroll. */
export function showTouch({ target, clientX, clientY }: PointerEvent): void {
  const under = (target as Element).closest("button");
  const button = under?.matches(".token") ? tokenAt(clientX, clientY) : under;
  if (!button?.matches(':enabled:not([aria-disabled="true"])')) return;
  button.toggleAttribute("data-touched", true);
  setTimeout(() => button.removeAttribute("data-touched"), TOUCH_SHOWN_MS);
}

interface Drag {
  token: HTMLElement;
  x: number;
  y: number;
  isUnderWay: boolean;
}

interface TouchHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onClick(event: MouseEvent): void;
}

/** A token's taps and drags. A drag is two taps: on the piece, and on where it is let go. */
export function useTouch(onTap: () => void): TouchHandlers {
  const drag = useRef<Drag | null>(null);
  const wasDragged = useRef(false);

  function letGo(): void {
    carry(drag.current?.token, "");
    drag.current = null;
  }

  return {
    onPointerDown({ clientX: x, clientY: y, pointerId, currentTarget }) {
      wasDragged.current = false;
      const token = tokenAt(x, y);
      if (!token?.matches('[data-piece]:is([data-live], [aria-pressed="true"])')) return;
      drag.current = { token, x, y, isUnderWay: false };
      (currentTarget as Element).setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, clientY }) {
      const now = drag.current;
      if (!now) return;
      const [across, down] = [clientX - now.x, clientY - now.y];
      if (!now.isUnderWay && Math.hypot(across, down) < DRAG_STARTS_PX) return;
      if (!now.isUnderWay && now.token.getAttribute("aria-pressed") !== "true") now.token.click();
      now.isUnderWay = true;
      carry(now.token, `${across}px ${down}px`);
    },
    onPointerUp({ clientX: x, clientY: y }) {
      const now = drag.current;
      letGo();
      if (!now?.isUnderWay) return;
      wasDragged.current = true;
      if (Math.hypot(x - now.x, y - now.y) >= SHORTEST_DRAG_PX) drop(x, y);
    },
    onPointerCancel: letGo,
    onClick(click) {
      if (isVirtualClick(click)) return onTap();
      if (wasDragged.current) return;
      const meant = tokenAt(click.clientX, click.clientY);
      if (meant && meant !== click.currentTarget) meant.click();
      else onTap();
    },
  };
}

function carry(token: HTMLElement | undefined, offset: string): void {
  (token?.firstElementChild as HTMLElement | undefined)?.style.setProperty("translate", offset);
}

function drop(x: number, y: number): void {
  const token = tokenAt(x, y);
  const place = token?.matches("[data-target]")
    ? token
    : document.elementsFromPoint(x, y).find((element) => element.matches("[data-place]"));
  place?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}
