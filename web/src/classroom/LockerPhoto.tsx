import type { JSX } from "preact";
import { useLoaded } from "../shell/loading";
import { ask } from "./locker";

/** An image's request cannot carry a key, so each photo is fetched once and kept for the page. */
const urls = new Map<string, Promise<string>>();

function urlOf(id: string): Promise<string> {
  const url =
    urls.get(id) ??
    ask("GET", `photos/${id}`).then(async (answer) => URL.createObjectURL(await answer.blob()));
  urls.set(id, url);
  url.catch(() => urls.delete(id));
  return url;
}

/** Settles when every photo that has been asked for is there, or has failed. */
export function photosLoaded(): Promise<unknown> {
  return Promise.allSettled(urls.values());
}

export function LockerPhoto({ id }: { id: string }): JSX.Element | null {
  const { value: url } = useLoaded(id, () => urlOf(id));
  return url ? <img src={url} alt="" /> : null;
}
