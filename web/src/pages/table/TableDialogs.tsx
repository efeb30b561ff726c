import type { JSX } from "preact";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Dialog } from "../../kit/Dialog";
import { HowToPlay } from "../shared/HowToPlay";
import { LanguageDialog } from "../shared/LanguagePicker";
import type { DialogName, WithControls } from "./context";
import { HandOver } from "./HandOver";
import { Menu } from "./Menu";
import { SeatList } from "./Seats";
import { Share } from "./Share";
import { Story } from "./Story";
import { t } from "./words";

/** The dialog that is open over the table, if one is. */
export function TableDialogs(
  props: WithControls & { dialog: DialogName | null },
): JSX.Element | null {
  const { live, update, dialog } = props;
  const close = (): void => props.show(null);
  switch (dialog) {
    case null:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "how":
      return <HowToPlay game={props.module} onClose={close} />;
    case "language":
      return <LanguageDialog onClose={close} />;
    case "end":
      return <ConfirmEnd {...props} />;
    case "host":
    case "station":
    case "grown_up":
      return <HandOver {...props} to={dialog} onClose={close} />;
    case "story":
      return (
        <Dialog title={t("story")} onClose={close}>
          <Story lines={live.story.value} />
        </Dialog>
      );
    case "share":
      return (
        <Dialog title={t("share.title")} onClose={close}>
          <p>{t("share.watch")}</p>
          <Share code={update.code} />
        </Dialog>
      );
    case "seats":
      return (
        <Dialog title={t("seats.title")} onClose={close}>
          <SeatList {...props} />
        </Dialog>
      );
  }
}

function ConfirmEnd({ live, game, show }: WithControls): JSX.Element {
  const end = (): void => {
    live.send({ type: "end" });
    show(null);
  };
  return (
    <ConfirmDialog
      title={t("end.title")}
      yes={t("menu.end")}
      no={t("end.no")}
      onSure={end}
      onClose={() => show(null)}
    >
      <p>{t(game.supervised ? "end.kindly" : "end.text")}</p>
    </ConfirmDialog>
  );
}
