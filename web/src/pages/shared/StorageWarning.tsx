import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { tableCode } from "../../client/router";
import { site } from "../../client/site";
import { Banner } from "../../kit/Banner";
import { notify } from "../../kit/Notices";
import { storageWorks } from "../../kit/storage";
import { t } from "./words";

/** At a table it is a passing notice, since a banner would cover the board. */
export function StorageWarning(): JSX.Element | null {
  const [fails, isAtTable] = [!storageWorks.value, tableCode.value !== null];
  const text = t(site ? "nothing_is_kept.site" : "nothing_is_kept");
  useEffect(() => {
    if (fails && isAtTable) notify(text);
  }, [fails, isAtTable]);
  return fails && !isAtTable ? <Banner text={text} /> : null;
}
