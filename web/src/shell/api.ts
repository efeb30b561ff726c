import type * as wire from "../generated/wire";
import { newId } from "../kit/ids";
import { notify } from "../kit/Notices";
import { BASE } from "./router";
import { t } from "./words";

/** A refusal, by the server or by the page itself. Its message is fit to show. */
export class Objection extends Error {}

/** A question on the way to a request was closed, which needs no message. */
export class Cancelled extends Error {}

export class ApiError extends Objection {
  constructor(readonly refusal: wire.Refusal) {
    super(refusal.message);
  }
}

export const api = {
  games: () => call<wire.ShelfGame[]>("games"),
  network: () => call<wire.Network>("network"),
  qr: (text: string) => call<wire.QrCode>("qr", { text }),
  create: (table: wire.NewTable) => callOnce<wire.Created>("tables", table),
  look: (code: string) => call<wire.Update>(`tables/${code}`),
  grant: (code: string, token: string | null) =>
    call<wire.Grant>(`tables/${code}/grant`, undefined, token),
  join: (code: string, person: wire.Join) => call<wire.Admitted>(`tables/${code}/join`, person),
  record: async (code: string, token: string | null) =>
    (await send("GET", `tables/${code}/record`, undefined, token)).blob(),
  hint: (code: string, token: string | null, seat: number) =>
    call<wire.SeenHint>(`tables/${code}/hint`, { seat }, token),
  invite: (code: string, token: string | null, to: wire.InvitationRequest["to"]) =>
    call<wire.Invitation>(`tables/${code}/invitations`, { to }, token),
  claim: (code: string, token: string | null, claim: wire.Claim) =>
    call<wire.Admitted>(`tables/${code}/claim`, claim, token),
  takeOverByKey: (code: string, token: string | null, key: string) =>
    callOnce<wire.Admitted>(`tables/${code}/take-over-by-key`, { token }, key),
};

export function apiUrl(path: string): string {
  return new URL(`api/${path}`, BASE).href;
}

export function messageOf(error: unknown): string {
  return error instanceof Objection ? error.message : t("unreachable");
}

export function report(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(messageOf(error));
}

export function isRefusal(error: unknown, reason: string): error is ApiError {
  return error instanceof ApiError && error.refusal.error === reason;
}

/** A "no" that a second try would get too. After any other failure, the request may have landed. */
export function isFinalRefusal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  const { status, error: reason } = error.refusal;
  return status < 500 && status !== 408 && status !== 429 && reason !== "table_left";
}

const unansweredIds = new Map<string, string>();

/** For a request that makes something. It keeps its id until it succeeds, and so lands once. */
export async function callOnce<Answer>(
  path: string,
  body: object,
  token?: string | null,
): Promise<Answer> {
  const request = JSON.stringify([path, body, token]);
  const id = unansweredIds.get(request) ?? newId();
  unansweredIds.set(request, id);
  const answer = await call<Answer>(path, { ...body, id }, token);
  unansweredIds.delete(request);
  return answer;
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
