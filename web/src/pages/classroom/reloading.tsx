import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Loaded, useLoaded } from "../../kit/loading";
import { t } from "../../kit/words";

interface Reloadable<T> extends Loaded<T> {
  reload(): Promise<void>;
}

/** As `useLoaded`. During a `reload` the old value stays, and so do the dialogs that show it. */
export function useReloadable<T>(key: unknown, load: () => Promise<T>): Reloadable<T> {
  const first = useLoaded(key, load);
  const [later, setLater] = useState<{ replaces: Loaded<T>; value: T }>();
  return {
    ...(later?.replaces === first ? { value: later.value } : first),
    reload: async () => setLater({ replaces: first, value: await load() }),
  };
}

/** Stands in for what is being loaded, or could not be. */
export function Waiting({ error }: { error: string | undefined }): JSX.Element {
  return (
    <p role="status" class={error ? "failure" : "quiet"}>
      {error ?? t("working")}
    </p>
  );
}
