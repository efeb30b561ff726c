import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  changeVersion,
  isFromCache,
  keepForOffline,
  nextVersion,
} from "../../client/browser/offline";
import { takeOverFromOtherTab } from "../../client/browser/tab-lock";
import { address, BASE } from "../../client/router";
import { type SiteFault, saveFault, siteFault, startProgress } from "../../client/site";
import { Banner } from "../../kit/Banner";
import { Button } from "../../kit/Button";
import { useIsCovered } from "../../kit/covered";
import { Splash } from "../shared/Page";
import { t as common } from "../shared/words";
import { t } from "./words";

/** What the static site has round every page: its faults, its cache and its updates. */
export function SiteFrame({ children }: { children: ComponentChildren }): JSX.Element {
  useOfflineFiles();
  useNewVersions();
  if (siteFault.value) return <Fault fault={siteFault.value} />;
  const unsaved = saveFault.value;
  return (
    <>
      {unsaved && unsaved !== "other_tab" && <Banner text={t(`save.${unsaved}`)} />}
      {children}
    </>
  );
}

/** On a first visit Python's own files come first, so that play starts as soon as it can. */
function useOfflineFiles(): void {
  const mayBegin = startProgress.value === null || siteFault.value !== null;
  useEffect(() => {
    if (mayBegin || isFromCache()) keepForOffline();
  }, [mayBegin]);
}

/** A new version waits for the shelf, with nothing open over it. */
function useNewVersions(): void {
  const [next, isCovered] = [nextVersion.value, useIsCovered()];
  const isBetweenGames = (address.value === "" && !isCovered) || siteFault.value !== null;
  useEffect(() => {
    if (next && isBetweenGames) changeVersion(next);
  }, [next, isBetweenGames]);
}

function Fault({ fault }: { fault: SiteFault }): JSX.Element {
  return (
    <Splash title={t(`fault.${fault}`)}>
      <p role="alert">{t(`fault.${fault}.text`)}</p>
      {fault === "other_tab" ? (
        <Button icon="play" tone="sun" big onClick={takeOverFromOtherTab}>
          {t("fault.other_tab.action")}
        </Button>
      ) : (
        // From the shelf, since it may be this page's game that the device cannot manage.
        <Button icon="again" tone="sun" onClick={() => location.assign(BASE)}>
          {common("try_again")}
        </Button>
      )}
    </Splash>
  );
}
