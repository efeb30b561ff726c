import type { ComponentType, JSX } from "preact";
import { GAMES } from "../games/registry";
import { Notices } from "../kit/Notices";
import { checkStorage } from "../kit/storage";
import { withStyles } from "../kit/styles";
import { migrateCrew } from "./home/crew";
import { Home } from "./home/Home";
import { useLoaded } from "./loading";
import { Loading, Trouble } from "./Page";
import { address, CLASSROOM, COMPOSE, REPLAY, tableCode } from "./router";
import { StorageWarning } from "./StorageWarning";
import { Door } from "./table/Door";
import { t } from "./words";

/** A migration that fails is tried again at the next start. */
function prepareStorage(): Promise<true> {
  checkStorage();
  return migrateCrew().then(
    () => true,
    () => true,
  );
}

export function App(): JSX.Element {
  const isReady = useLoaded("storage", prepareStorage).value;
  return (
    <>
      <StorageWarning />
      {isReady && <Place />}
      <Notices />
    </>
  );
}

function Place(): JSX.Element {
  const code = tableCode.value;
  if (code !== null) return <Door key={code} code={code} />;
  const [section, game = ""] = address.value.split(/[/?]/);
  if (section === CLASSROOM)
    return <Fetched key={section} load={() => import("../classroom/Classroom")} />;
  if (section === REPLAY)
    return <Fetched key={section} load={() => import("../replay/ReplayPage")} />;
  const workshop = section === COMPOSE && Object.hasOwn(GAMES, game) && GAMES[game]?.workshop;
  if (workshop) return <Fetched key={game} load={workshop} />;
  return section ? <Trouble message={t("no_page")} /> : <Home />;
}

/** A page whose code is fetched when it is first opened. */
function Fetched({ load }: { load(): Promise<{ default: ComponentType }> }): JSX.Element {
  const { value: module, error } = useLoaded("page", () => withStyles(load()));
  if (error) return <Trouble message={error} />;
  return module ? <module.default /> : <Loading />;
}
