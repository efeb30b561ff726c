import type { JSX } from "preact";
import { tidyCode } from "../shell/codes";
import { useLoaded } from "../shell/loading";
import { Loading, Trouble } from "../shell/Page";
import { address, goToReplay } from "../shell/router";
import { Cinema } from "./Cinema";
import { type Film, filmOfTable } from "./film";
import { Library } from "./Library";

/** In place of a table's code, which is longer. */
const FILE = "FILE";

/** The last record that was opened. It lasts until a reload, so that the way back leads to it. */
let uploaded: Film | undefined;

function showUploaded(film: Film): void {
  uploaded = film;
  goToReplay(FILE);
}

/** replay/CODE shows a table's game, and replay alone asks which game to show. */
export default function ReplayPage(): JSX.Element {
  const code = tidyCode(address.value.split(/[/?]/)[1] ?? "");
  if (code && code !== FILE) return <OfTable key={code} code={code} />;
  return code && uploaded ? <Cinema film={uploaded} /> : <Library onOpen={showUploaded} />;
}

function OfTable({ code }: { code: string }): JSX.Element {
  const { value: film, error } = useLoaded(code, () => filmOfTable(code));
  if (error) return <Trouble message={error} />;
  return film ? <Cinema film={film} /> : <Loading />;
}
