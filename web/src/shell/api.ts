import type * as wire from "../generated/wire";
import { BASE } from "./router";
import { t } from "./words";

/** A refusal, by the server or by the page itself. Its message is fit to show. */
export class Objection extends Error {}

export class ApiError extends Objection {
  constructor(readonly refusal: wire.Refusal) {
    super(refusal.message);
  }
}

export const api = {
  games: () => call<wire.ShelfGame[]>("games"),
  network: () => call<wire.Network>("network"),
  qr: (text: string) => call<wire.QrCode>("qr", { text }),
  create: (table: wire.NewTable) => call<wire.Created>("tables", table),
  look: (code: string) => call<wire.Update>(`tables/${code}`),
  join: (code: string, person: wire.Person) => call<wire.Admitted>(`tables/${code}/join`, person),
  record: async (code: string, token: string | null) =>
    (await send("GET", `tables/${code}/record`, undefined, token)).blob(),
  hint: (code: string, token: string | null, seat: number) =>
    call<wire.SeenHint>(`tables/${code}/hint`, { seat }, token),
  invite: (code: string, token: string | null, to: wire.InvitationRequest["to"]) =>
    call<wire.Invitation>(`tables/${code}/invitations`, { to }, token),
  claim: (code: string, token: string | null, secret: string) =>
    call<wire.Admitted>(`tables/${code}/claim`, { secret }, token),
};

export function apiUrl(path: string): string {
  return new URL(`api/${path}`, BASE).href;
}

export function messageOf(error: unknown): string {
  return error instanceof Objection ? error.message : t("unreachable");
}

export async function call<Answer>(
  path: string,
  body?: object,
  token?: string | null,
): Promise<Answer> {
  return (await send(body ? "POST" : "GET", path, body, token)).json();
}

/** A file is sent as it is, and any other body as JSON. Throws an `ApiError` when refused. */
export async function send(
  method: string,
  path: string,
  body?: object,
  token?: string | null,
): Promise<Response> {
  const isJson = body && !(body instanceof Blob);
  const response = await fetch(apiUrl(path), {
    method,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
  });
  if (!response.ok) throw new ApiError(await response.json());
  return response;
}
