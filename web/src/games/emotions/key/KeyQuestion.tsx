import keyProp from "prop:old-key";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../client/connection";
import { keys } from "../../../client/keys";
import { loadLocker, startLocker } from "../../../client/locker";
import { site } from "../../../client/site";
import { Button } from "../../../kit/Button";
import { Dialog } from "../../../kit/Dialog";
import { Cancelled } from "../../../kit/errors";
import { Prop } from "../../../kit/Icon";
import { Progress } from "../../../kit/Progress";
import { useWork } from "../../../kit/work";
import { KeyForm } from "./KeyForm";
import { t } from "./words";

/** Loads this browser's locker. With no key it asks, unless nobody can have had one here. */
export async function openLocker(): Promise<void> {
  if (await loadLocker()) return;
  const mayHaveLostOne = keys.value.length > 0 || (await call("GET /api/classroom/keys", {})).exist;
  await (mayHaveLostOne ? askInDialog() : startLocker());
}

/** A browser may forget its key, so a new locker is never made in silence. */
export function KeyQuestion({ onOpened }: { onOpened?(): void }): JSX.Element {
  const [hasKey, setHasKey] = useState(false);
  const work = useWork();
  return (
    <div class="key-question">
      <Prop src={keyProp} />
      <p>{t(keys.value.length > 0 ? "key.unknown" : "key.none")}</p>
      <div class="buttons">
        <Button
          tone={hasKey ? "plain" : "sun"}
          disabled={work.isBusy}
          onClick={() => work.run(() => startLocker().then(onOpened))}
        >
          {t("key.afresh")}
        </Button>
        <Button onClick={() => setHasKey(true)}>{t("key.have")}</Button>
      </div>
      <Progress work={work} />
      {hasKey && <KeyForm onAdopted={onOpened} />}
      {hasKey && <p class="quiet">{t(site ? "key.lost_site" : "key.lost")}</p>}
    </div>
  );
}

async function askInDialog(): Promise<void> {
  const place = document.body.appendChild(document.createElement("div"));
  try {
    await new Promise<void>((resolve, reject) =>
      render(
        <Dialog title={t("key.question")} onClose={() => reject(new Cancelled())}>
          <KeyQuestion onOpened={resolve} />
        </Dialog>,
        place,
      ),
    );
  } finally {
    render(null, place);
    place.remove();
  }
}
