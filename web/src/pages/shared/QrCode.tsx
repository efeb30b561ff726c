import type { JSX } from "preact";
import { call } from "../../client/connection";
import type { Network } from "../../client/generated/wire";
import { BASE } from "../../client/router";
import { useLoaded } from "../../kit/loading";
import { t } from "./words";
import "./qr-code.css";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export function QrCode({ url }: { url: string }): JSX.Element {
  const rows =
    useLoaded(url, () => call("POST /api/qr", { body: { text: url } })).value?.rows ?? [];
  const modules = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label={t("share.qr", { url })}
    >
      <path d={modules.join("")} />
    </svg>
  );
}

/** On a phone, "localhost" would be the phone itself, so such an address is never offered. */
export function addressesForPhones(network: Network): string[] {
  const own = network.public || LOOPBACK.test(location.hostname) ? [] : [BASE];
  return [...new Set([...own, ...network.urls])];
}
