import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { offlineState } from "../../client/browser/offline";
import { startProgress } from "../../client/site";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Icon, type IconName } from "../../kit/Icon";
import { Launch } from "../shared/Launch";
import { t } from "./words";
import "./site.css";

const ICONS: Record<typeof offlineState.value, IconName> = {
  preparing: "download",
  interrupted: "offline",
  impossible: "offline",
  ready: "check",
};

/** Chrome's way to install from a page's own button. It can be used once. */
const installPrompt = signal<{ prompt(): void } | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as Event & { prompt(): void };
});

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Above the shelf: Python's start, and then whether the network is needed. */
export function SiteStatus(): JSX.Element {
  const state = offlineState.value;
  return (
    <div class="site-status">
      {startProgress.value !== null ? (
        <Launch />
      ) : (
        <>
          <p class={`site-state ${state}`} role="status">
            <Icon name={ICONS[state]} />
            {t(`offline.${state}`)}
          </p>
          {state === "ready" && !isInstalled() && <Install />}
        </>
      )}
    </div>
  );
}

function Install(): JSX.Element {
  const [showsHow, setShowsHow] = useState(false);
  const install = (): void => {
    if (installPrompt.value) installPrompt.value.prompt();
    else setShowsHow(true);
    installPrompt.value = null;
  };
  return (
    <>
      <Button icon="plus" onClick={install}>
        {t("install")}
      </Button>
      {showsHow && (
        <Dialog title={t("install.title")} onClose={() => setShowsHow(false)}>
          <p>{t("install.why")}</p>
          <p>{t("install.apple")}</p>
          <p>{t("install.others")}</p>
          <p class="quiet">{t("install.apple_storage")}</p>
        </Dialog>
      )}
    </>
  );
}
