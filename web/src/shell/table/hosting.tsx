import type { JSX } from "preact";
import { Button } from "../../kit/Button";
import { notify } from "../../kit/Notices";
import { api, report } from "../api";
import { Banner } from "../Banner";
import { keys } from "../keys";
import { saveToken, tokenFor } from "../saved";
import { t } from "../words";
import { type AtTable, isFinished, isHost } from "./context";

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
    saveToken(code, (await api.takeOverByKey(code, tokenFor(code), key)).token);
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
