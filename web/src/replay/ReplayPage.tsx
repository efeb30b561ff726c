import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "../shell/loading";
import { Loading, Trouble } from "../shell/Page";
import { address, tidyCode } from "../shell/router";
import { Cinema } from "./Cinema";
import { type Film, filmOfTable } from "./film";
import { Library } from "./Library";

/** replay/CODE shows a table's game, and replay alone asks which game to show. */
export default function ReplayPage(): JSX.Element {
  const [path = "", query] = address.value.split("?");
  const code = tidyCode(path.split("/")[1] ?? "");
  const [uploaded, setUploaded] = useState<Film | null>(null);
  const { value: film, error } = useLoaded(code, async () => (code ? filmOfTable(code) : null));
  if (!code) return uploaded ? <Cinema film={uploaded} /> : <Library onOpen={setUploaded} />;
  if (error) return <Trouble message={error} />;
  return film ? <Cinema key={code} film={film} opensReview={query === "review"} /> : <Loading />;
}
