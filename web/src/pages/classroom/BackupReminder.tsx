import type { JSX } from "preact";
import { site } from "../../client/site";
import { t } from "./words";

export function BackupReminder(): JSX.Element {
  return <p class="quiet screen-only">{t(site ? "decks.remind_site" : "decks.remind")}</p>;
}
