import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keys } from "../../client/keys";
import { adoptKey, contents, forgetKeys } from "../../client/locker";
import { hostNetwork } from "../../client/requests";
import { CLASSROOM, go, goHome } from "../../client/router";
import { reachesOtherDevices } from "../../client/site";
import { KeyForm } from "../../games/emotions/key/KeyForm";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/loading";
import { attempt } from "../../kit/work";
import { addressesForPhones, QrCode } from "../shared/QrCode";
import { ConfirmRequest } from "./ConfirmRequest";
import { LockerBackup } from "./LockerBackup";
import { t } from "./words";
import "./key-page.css";
import "../../kit/paper-panel.css";

export function KeyPage(): JSX.Element {
  // It stays covered until it is asked for, since this screen may be on the classroom's wall.
  const [isShown, setShown] = useState(false);
  const [isForgetting, setForgetting] = useState(false);
  const forget = async (): Promise<void> => {
    goHome();
    forgetKeys();
  };
  return (
    <>
      <p class="screen-only">{t(reachesOtherDevices ? "key.about" : "key.about_site")}</p>
      {isShown && <RecoveryCard ownKey={keys.value[0] ?? ""} />}
      <div class="tools">
        <Button
          tone="sun"
          icon={isShown ? "print" : "eye"}
          onClick={() => (isShown ? print() : setShown(true))}
        >
          {t(isShown ? "print" : "key.show")}
        </Button>
        <Button onClick={() => setForgetting(true)}>{t("key.forget")}</Button>
      </div>
      <LockerBackup />
      <OtherKey />
      {isForgetting && (
        <ConfirmRequest
          title={t("key.forget")}
          onSure={forget}
          onClose={() => setForgetting(false)}
        >
          {t("key.forget_sure")}
        </ConfirmRequest>
      )}
    </>
  );
}

function RecoveryCard({ ownKey }: { ownKey: string }): JSX.Element {
  const { value: network } = useLoaded("network", hostNetwork);
  const [base] = network && reachesOtherDevices ? addressesForPhones(network) : [];
  // The card appears before its button, where a screen reader would not look for it.
  const shownKey = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => shownKey.current?.focus(), []);
  return (
    <section class="paper-panel recovery-card">
      <h2>{t("key.card")}</h2>
      <p class="recovery-key" tabindex={-1} ref={shownKey}>
        {ownKey}
      </p>
      {base && <QrCode url={`${new URL(CLASSROOM, base)}#key=${ownKey}`} />}
      <p>{t(reachesOtherDevices ? "key.card_how" : "key.card_how_site")}</p>
      {base && <p>{t("key.card_scan")}</p>}
      {reachesOtherDevices && <p>{t("key.card_lost", { code: contents.value?.code ?? "" })}</p>}
    </section>
  );
}

function OtherKey(): JSX.Element {
  const showRoster = (): void => go(CLASSROOM);
  const earlier = keys.value.slice(1);
  return (
    <section class="panel key-panel screen-only">
      <h2>{t("key.other")}</h2>
      <KeyForm onAdopted={showRoster} />
      {earlier.length > 0 && <h3>{t("key.earlier")}</h3>}
      <div class="tools">
        {earlier.map((key) => (
          <Button key={key} onClick={() => attempt(() => adoptKey(key).then(showRoster))}>
            {`${key.slice(0, 4)}…`}
          </Button>
        ))}
      </div>
    </section>
  );
}
