import type { JSX } from "preact";
import { callOnce } from "../../client/connection";
import { keys } from "../../client/keys";
import { saveToken, tokenFor } from "../../client/saved-tables";
import { isFinished, isHost } from "../../client/table";
import { Banner } from "../../kit/Banner";
import { Button } from "../../kit/Button";
import { report } from "../../kit/errors";
import { notify } from "../../kit/Notices";
import type { AtTable } from "./context";
import { t } from "./words";

/** A player may, but in a lesson only a grown-up's key. */
export function mayTakeOver({ live, update, game }: AtTable): boolean {
  const isVacant = live.hostIsGone.value && !isHost(update) && !isFinished(update);
  return isVacant && (game.supervised || update.you.seats.length > 0);
}

export async function takeOver(props: AtTable): Promise<void> {
  const { live, game, onAdmitted } = props;
  const { code } = live;
  if (!game.supervised) return live.send({ type: "take_over" });
  const [key] = keys.value;
  if (!key) return notify(t("take_over.needs_key"));
  try {
    const admitted = await callOnce(
      "POST /api/tables/{code}/take-over-by-key",
      (id) => ({ code, body: { id, token: tokenFor(code) } }),
      { bearer: key },
    );
    saveToken(code, admitted.token);
    onAdmitted();
  } catch (error) {
    report(error);
  }
}

/** A child's own device in a lesson is left in peace. */
export function HostIsGone(props: AtTable): JSX.Element | null {
  const { supervised } = props.game;
  if (!mayTakeOver(props) || (supervised && keys.value.length === 0)) return null;
  return (
    <Banner text={t("take_over.text")}>
      <Button tone="sun" guarded={supervised} onClick={() => takeOver(props)}>
        {t("take_over")}
      </Button>
    </Banner>
  );
}
