/** A link's secret, which is wiped from the address as it is read. */
export function takeSecret(name = "claim"): string | null {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return secret;
}
