import type { JSX } from "preact";
import { call } from "../../client/connection";
import { withKey } from "../../client/locker";
import { useLoaded } from "../../kit/loading";

/** An image's request cannot carry a key, so each photo is fetched once and kept for the page. */
const urls = new Map<string, Promise<string>>();

function urlOf(photo: string, code?: string): Promise<string> {
  const url = urls.get(photo) ?? fetchPhoto(photo, code).then(URL.createObjectURL);
  urls.set(photo, url);
  url.catch(() => urls.delete(photo));
  return url;
}

/** A replay, and a table that goes on from one, have only the photos that this device's key opens. */
function fetchPhoto(photo: string, code?: string): Promise<Blob> {
  const fromLocker = (): Promise<Blob> =>
    call("GET /api/classroom/photos/{photo}", { photo }, withKey());
  if (!code) return fromLocker();
  return call("GET /api/tables/{code}/photos/{photo}", { code, photo }).catch(fromLocker);
}

/** Settles when every photo that has been asked for is there, or has failed. */
export function photosLoaded(): Promise<unknown> {
  return Promise.allSettled(urls.values());
}

/** With a `code`, it is one that the table shows, which needs no key. */
export function LockerPhoto({ id, code }: { id: string; code?: string }): JSX.Element | null {
  const { value: url } = useLoaded(id, () => urlOf(id, code));
  return url ? <img src={url} alt="" /> : null;
}
