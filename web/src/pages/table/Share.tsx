import phone from "prop:mobile-phone";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Network } from "../../client/generated/wire";
import { hostNetwork } from "../../client/requests";
import { BASE, tableUrl } from "../../client/router";
import { Choice } from "../../kit/Choice";
import { CopyButton } from "../../kit/CopyButton";
import { Prop } from "../../kit/Icon";
import { useLoaded } from "../../kit/loading";
import { addressesForPhones, QrCode } from "../shared/QrCode";
import { t as common } from "../shared/words";
import { t } from "./words";
import "./share.css";

/** How another device gets to this table. With a secret, the link hands something over. */
export function Share({ code, secret }: { code: string; secret?: string }): JSX.Element {
  const { value: network, error } = useLoaded("network", hostNetwork);
  const [chosen, setChosen] = useState<string | null>(null);
  if (!network) return <p class="share">{error ?? common("loading")}</p>;

  const link = (base: string): string => tableUrl(code, base) + (secret ? `#claim=${secret}` : "");
  const bases = addressesForPhones(network);
  const base = chosen ?? bases[0];
  const bigCode = !secret && (
    <p class="share-code" dir="ltr">
      {code}
    </p>
  );
  if (!base) {
    return (
      <div class="share">
        <Prop src={phone} class="share-phone" />
        <WhyUnreachable network={network} />
        {bigCode}
        <p class="quiet">
          {t("share.this_computer")}{" "}
          <a href={link(BASE)} dir="ltr">
            {link(BASE)}
          </a>
        </p>
        <CopyButton text={link(BASE)} />
      </div>
    );
  }
  return (
    <div class="share">
      <QrCode url={link(base)} />
      <p>
        {t(secret ? "share.scan_or_open" : "share.scan", {
          address: secret ? link(base) : shortAddress(base),
        })}
      </p>
      {bigCode}
      <CopyButton key={base} text={link(base)} />
      <details hidden={network.public}>
        <summary>{t("share.help")}</summary>
        <ul>
          <li>{t("share.help.wifi")}</li>
          <li>{t("share.help.firewall")}</li>
          <li>{t("share.help.school")}</li>
        </ul>
        {bases.length > 1 && (
          <Choice
            legend={t("share.help.addresses")}
            titled
            options={bases.map((value) => ({ value, label: shortAddress(value) }))}
            value={base}
            onChange={setChosen}
          />
        )}
      </details>
    </div>
  );
}

function WhyUnreachable({ network }: { network: Network }): JSX.Element {
  if (network.lan) return <p>{t("share.no_network")}</p>;
  return (
    <>
      <p>{t("share.local_only")}</p>
      <code dir="ltr">{t("share.lan_command")}</code>
      <p class="quiet">{t("share.lan_installed")}</p>
    </>
  );
}

function shortAddress(url: string): string {
  return url.replace(/^https?:\/\/|\/$/g, "");
}
