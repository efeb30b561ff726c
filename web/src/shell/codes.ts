/** Codes are kept in one spelling, since a seat's token is filed under its code. */
export function tidyCode(typed: string): string {
  return typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
}
