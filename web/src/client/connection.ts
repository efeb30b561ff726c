/** The one way to the host: every operation, typed from its declaration, and a table's session. */

import { withAssets } from "../kit/assets";
import { UserFacingError } from "../kit/errors";
import { newId } from "../kit/ids";
import type { Operations, Refusal } from "./generated/wire";
import type { Host, HostRequest, Receiver, Session } from "./host";
import { serverHost } from "./server-host";
import { site } from "./site";

export type Route = keyof Operations;
export type RequestOf<R extends Route> = Operations[R]["request"];
export type AnswerOf<R extends Route> = Operations[R]["answer"];
type CallOptions = Pick<HostRequest, "bearer" | "signal">;

const NO_CONTENT = 204;

export class RefusalError extends UserFacingError {
  constructor(
    readonly refusal: Refusal,
    message: string,
  ) {
    super(message);
  }
}

/** The words of refusals are fetched with the first one. Failing that, it has the host's English. */
async function refusalError(refusal: Refusal & { message: string }): Promise<RefusalError> {
  const wording = await withAssets(import("./wording")).catch(() => null);
  return new RefusalError(refusal, wording?.sayRefusal(refusal) ?? refusal.message);
}

let host: Host = serverHost;

/** Call it before all else. A server's page never fetches the code that runs Python. */
export async function connect(): Promise<void> {
  if (site) host = (await withAssets(import("./browser/browser-host"))).browserHost(site.runtime);
}

export function openSession(code: string, token: () => string | null, receive: Receiver): Session {
  return host.openSession(code, token, receive);
}

/** Throws a `RefusalError` when the host says no, and another error when it does not answer. */
export async function call<R extends Route>(
  route: R,
  request: RequestOf<R>,
  options: CallOptions = {},
): Promise<AnswerOf<R>> {
  const { body, ...parameters } = request as { body?: object };
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const response = await host.request({ route, parameters, body: sent, ...options });
  if (!response.ok) throw await refusalError(await response.json());
  if (response.status === NO_CONTENT) return null;
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  return isJson ? response.json() : response.blob();
}

const unansweredIds = new Map<string, string>();

/** For a request that makes something. It keeps its id until it succeeds, and so lands once. */
export async function callOnce<R extends Route>(
  route: R,
  request: (id: string) => RequestOf<R>,
  options: CallOptions = {},
): Promise<AnswerOf<R>> {
  const identity = JSON.stringify([route, request(""), options.bearer]);
  const id = unansweredIds.get(identity) ?? newId();
  unansweredIds.set(identity, id);
  const answer = await call(route, request(id), options);
  unansweredIds.delete(identity);
  return answer;
}

export function isRefusal(error: unknown, reason: string): error is RefusalError {
  return error instanceof RefusalError && error.refusal.error === reason;
}

/** A "no" that a second try would get too. After any other failure, the request may have landed. */
export function isFinalRefusal(error: unknown): error is RefusalError {
  if (!(error instanceof RefusalError)) return false;
  const { status, error: reason } = error.refusal;
  return status < 500 && status !== 408 && status !== 429 && reason !== "table_left";
}
