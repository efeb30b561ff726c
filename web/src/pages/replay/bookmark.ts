import { useEffect } from "preact/hooks";
import { currentAddress, urlOf } from "../../client/router";

/** Where a replay has got to. It is kept in the address, for a reload, the way back, and a link. */
export interface Bookmark {
  frame: number;
  isInReview: boolean;
  /** The frame before the turning point that is shown, if one is. */
  before?: number;
}

/** Browsers refuse to change the address more than a few times a second. */
const SETTLING_MS = 400;

export function bookmark(): Bookmark {
  const query = new URLSearchParams(currentAddress().split("?")[1]);
  return {
    frame: Number.parseInt(query.get("move") ?? "", 10) || 0,
    isInReview: query.has("review"),
    before: /^\d+$/.test(query.get("before") ?? "") ? Number(query.get("before")) : undefined,
  };
}

export function useBookmark({ frame, isInReview, before }: Bookmark): void {
  useEffect(() => {
    const query = [
      frame > 0 && `move=${frame}`,
      before !== undefined && `before=${before}`,
      isInReview && "review",
    ]
      .filter(Boolean)
      .join("&");
    const address = urlOf(currentAddress().split("?")[0] + (query && `?${query}`));
    const timer = setTimeout(() => history.replaceState(history.state, "", address), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [frame, isInReview, before]);
}
