import type { StarCountView } from "../../../client/generated/wire";
import { NUMBERS } from "../pieces";

export function starsLit(view: StarCountView, seat: number): number {
  return NUMBERS.length - (view.face_up[seat]?.length ?? 0);
}
