import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShelfGame } from "../../client/generated/wire";
import { site } from "../../client/site";
import { Dialog } from "../../kit/Dialog";
import { t } from "./words";

export function Credits({ games }: { games: ShelfGame[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link-button" onClick={() => setOpen(true)}>
        {t("credits")}
      </button>
      {isOpen && (
        <Dialog title={t("credits")} onClose={() => setOpen(false)}>
          {[...new Set(games.map((game) => game.credit))].map((credit) => (
            <p key={credit}>{credit}</p>
          ))}
          <p>{t("credits.unofficial")}</p>
          <p>{t("credits.art")}</p>
          <p>{t(site ? "credits.site" : "credits.server")}</p>
          <a class="button plain" href="assets/licences.txt">
            {t("credits.licences")}
          </a>
        </Dialog>
      )}
    </>
  );
}
