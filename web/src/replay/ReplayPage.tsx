import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useUnloadWarning } from "../kit/history";
import { tidyCode } from "../shell/codes";
import { useAbortSignal } from "../shell/jobs";
import { useLoaded } from "../shell/loading";
import { Loading, Trouble } from "../shell/Page";
import { address, go, goToReplay, REPLAY } from "../shell/router";
import { Cinema } from "./Cinema";
import { type Film, filmOfTable } from "./film";
import { Library } from "./Library";
import { keepOpened, openedRecord } from "./opened";

/** In place of a table's code, which is longer. */
const FILE = "FILE";

/** replay/CODE shows a table's game, and replay alone asks which game to show. */
export default function ReplayPage(): JSX.Element {
  const code = tidyCode(address.value.split(/[/?]/)[1] ?? "");
  if (code === FILE) return <OfFile />;
  return code ? <OfTable key={code} code={code} /> : <Library onOpen={showFile} />;
}

async function showFile(film: Film): Promise<void> {
  await keepOpened(film);
  goToReplay(FILE);
}

function OfTable({ code }: { code: string }): JSX.Element {
  const signal = useAbortSignal(code);
  const { value: film, error } = useLoaded(code, () => filmOfTable(code, signal));
  if (error) return <Trouble message={error} />;
  return film ? <Cinema film={film} /> : <Loading />;
}

function OfFile(): JSX.Element {
  const signal = useAbortSignal(FILE);
  const { value: opened, error } = useLoaded(FILE, () => openedRecord(signal));
  useLayoutEffect(() => {
    if (opened === null) go(REPLAY, "replaceState");
  }, [opened]);
  useUnloadWarning(opened?.survivesReload === false);
  if (error) return <Trouble message={error} />;
  return opened ? <Cinema film={opened.film} /> : <Loading />;
}
