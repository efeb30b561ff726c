import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../client/connection";
import type { InvitationRequest, TableMessages } from "../../client/generated/wire";
import { paramsReader } from "../../client/params";
import { withToken } from "../../client/requests";
import { Dialog } from "../../kit/Dialog";
import { useLoaded } from "../../kit/loading";
import type { AtTable } from "./context";
import { Share } from "./Share";
import { t } from "./words";

const paramsOf = paramsReader<TableMessages>();

export type SeatOrRole = InvitationRequest["to"];

/** The one-time link for a seat or a role. It goes away when it has been used. */
export function HandOver({
  update,
  to,
  onClose,
}: AtTable & { to: SeatOrRole; onClose(): void }): JSX.Element {
  const { code } = update;
  const { value, error } = useLoaded(to, () =>
    call("POST /api/tables/{code}/invitations", { code, body: { to } }, withToken(code)),
  );
  const [openedAt] = useState(update.seq);
  const isTaken =
    update.seq > openedAt &&
    update.events.some(
      (event) =>
        to === (paramsOf(event, "appointed")?.role ?? paramsOf(event, "changed_device")?.seat),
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
