import type * as wire from "../generated/wire";
import { BASE } from "./router";
import { t } from "./words";

/** A refusal, or no answer at all. Its message is fit to show. */
export class ApiError extends Error {}

export const api = {
  games: () => call<wire.ShelfGame[]>("games"),
  network: () => call<wire.Network>("network"),
  qr: (text: string) => call<wire.QrCode>("qr", { text }),
  create: (table: wire.NewTable) => call<wire.Created>("tables", table),
  look: (code: string) => call<wire.Update>(`tables/${code}`),
  join: (code: string, person: wire.Person) => call<wire.Admitted>(`tables/${code}/join`, person),
  invite: (code: string, token: string | null, to: wire.InvitationRequest["to"]) =>
    call<wire.Invitation>(`tables/${code}/invitations`, { to }, token),
  claim: (code: string, token: string | null, secret: string) =>
    call<wire.Admitted>(`tables/${code}/claim`, { secret }, token),
};

export function apiUrl(path: string): string {
  return new URL(`api/${path}`, BASE).href;
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : t("unreachable");
}

async function call<Answer>(path: string, body?: object, token?: string | null): Promise<Answer> {
  const response = await fetch(apiUrl(path), {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new ApiError((answer as wire.Refusal).message);
  return answer;
}
