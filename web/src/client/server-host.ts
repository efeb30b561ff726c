import type { Host, HostRequest } from "./host";
import { LiveSocket } from "./live-socket";
import { BASE } from "./router";

/** The application on a server, over HTTP and WebSocket. */
export const serverHost: Host = {
  request({ route, parameters, body, bearer, signal }: HostRequest): Promise<Response> {
    const [method, path = ""] = route.split(" ");
    const headers = {
      ...(typeof body === "string" && { "Content-Type": "application/json" }),
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
    };
    return fetch(urlOf(path, parameters), { method, headers, body, signal });
  },
  openSession: (code, token, receive) =>
    new LiveSocket(urlOf("/api/tables/{code}/live", { code }), token, receive),
};

/** Parameters that the path has no place for go into the query. */
function urlOf(path: string, parameters: Record<string, string>): string {
  const filled = path.replace(/\{(\w+)}/g, (_, name) => encodeURIComponent(parameters[name] ?? ""));
  const url = new URL(`.${filled}`, BASE);
  for (const [name, value] of Object.entries(parameters)) {
    if (!path.includes(`{${name}}`)) url.searchParams.set(name, value);
  }
  return url.href;
}
