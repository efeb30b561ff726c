import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { InvitationRequest } from "../../generated/wire";
import { Dialog } from "../../kit/Dialog";
import { api } from "../api";
import { useLoaded } from "../loading";
import { tokenFor } from "../saved";
import { t } from "../words";
import type { AtTable } from "./context";
import { Share } from "./Share";

export type Handed = InvitationRequest["to"];

/** The one-time link for a seat or a role. It goes away when it has been used. */
export function HandOver({
  update,
  to,
  onClose,
}: AtTable & { to: Handed; onClose(): void }): JSX.Element {
  const { code } = update;
  const { value, error } = useLoaded(to, () => api.invite(code, tokenFor(code), to));
  const [openedAt] = useState(update.seq);
  const isTaken =
    update.seq > openedAt &&
    update.events.some(({ key, params }) =>
      key === "appointed" ? params.role === to : key === "changed_device" && params.seat === to,
    );
  useEffect(() => {
    if (isTaken) onClose();
  }, [isTaken]);
  const key = typeof to === "number" ? "seats.hand_over" : (`seats.${to}` as const);
  const name = typeof to === "number" ? (update.seats[to]?.name ?? "") : "";
  return (
    <Dialog title={t(key, { name })} onClose={onClose}>
      <p>{error ?? t(`${key}_how`)}</p>
      {value && <Share code={code} secret={value.secret} />}
    </Dialog>
  );
}
