import { notify } from "./Notices";
import { siteSettings } from "./site-name";
import { t } from "./words";

/** A refusal, by the host or by the page itself. Its message is fit to show. */
export class UserFacingError extends Error {}

/** A question on the way to a request was closed, which needs no message. */
export class Cancelled extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof UserFacingError) return error.message;
  return t(siteSettings ? "unreachable.site" : "unreachable");
}

export function report(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(messageOf(error));
}
