import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { tidyCode } from "../../client/codes";
import { address, go, goToReplay, REPLAY } from "../../client/router";
import { useUnloadWarning } from "../../kit/history";
import { useAbortSignal, useLoaded } from "../../kit/loading";
import { ErrorPage, Loading } from "../shared/Page";
import { type LoadedReplay, loadTableReplay } from "./loaded-replay";
import { keepOpened, openedRecord } from "./opened";
import { ReplayList } from "./ReplayList";
import { ReplayViewer } from "./ReplayViewer";

/** In place of a table's code, which is longer. */
const FILE = "FILE";

/** replay/CODE shows a table's game, and replay alone asks which game to show. */
export default function ReplayPage(): JSX.Element {
  const code = tidyCode(address.value.split(/[/?]/)[1] ?? "");
  if (code === FILE) return <OfFile />;
  return code ? <OfTable key={code} code={code} /> : <ReplayList onOpen={showFile} />;
}

async function showFile(loaded: LoadedReplay): Promise<void> {
  await keepOpened(loaded);
  goToReplay(FILE);
}

function OfTable({ code }: { code: string }): JSX.Element {
  const signal = useAbortSignal(code);
  const { value: loaded, error } = useLoaded(code, () => loadTableReplay(code, signal));
  if (error) return <ErrorPage message={error} />;
  return loaded ? <ReplayViewer loaded={loaded} /> : <Loading />;
}

function OfFile(): JSX.Element {
  const signal = useAbortSignal(FILE);
  const { value: opened, error } = useLoaded(FILE, () => openedRecord(signal));
  useLayoutEffect(() => {
    if (opened === null) go(REPLAY, "replaceState");
  }, [opened]);
  useUnloadWarning(opened?.survivesReload === false);
  if (error) return <ErrorPage message={error} />;
  return opened ? <ReplayViewer loaded={opened.loaded} /> : <Loading />;
}
