import type { ComponentType, JSX } from "preact";
import { address, CLASSROOM, COMPOSE, REPLAY, tableCode } from "../client/router";
import { useLoaded } from "../kit/loading";
import { Notices } from "../kit/Notices";
import { checkStorage } from "../kit/storage";
import { withStyles } from "../kit/styles";
import { Home } from "./home/Home";
import { migrateLastSeats } from "./home/last-seats";
import { ErrorPage, Loading } from "./shared/Page";
import { StorageWarning } from "./shared/StorageWarning";
import { t } from "./shared/words";

/** A migration that fails is tried again at the next start. */
function prepareStorage(): Promise<true> {
  checkStorage();
  return migrateLastSeats().then(
    () => true,
    () => true,
  );
}

export function App(): JSX.Element {
  const isReady = useLoaded("storage", prepareStorage).value;
  return (
    <>
      <StorageWarning />
      {isReady && <CurrentPage />}
      <Notices />
    </>
  );
}

function CurrentPage(): JSX.Element {
  const code = tableCode.value;
  if (code !== null)
    return <LazyPage key={`t/${code}`} load={() => import("./table/TableLoader")} />;
  const [section, game = ""] = address.value.split(/[/?]/);
  if (section === CLASSROOM)
    return <LazyPage key={section} load={() => import("./classroom/Classroom")} />;
  if (section === REPLAY)
    return <LazyPage key={section} load={() => import("./replay/ReplayPage")} />;
  if (section === COMPOSE && game === "between-us")
    return <LazyPage key={section} load={() => import("./builder/Builder")} />;
  return section ? <ErrorPage message={t("no_page")} /> : <Home />;
}

/** A page whose code is fetched when it is first opened. */
function LazyPage({ load }: { load(): Promise<{ default: ComponentType }> }): JSX.Element {
  const { value: module, error } = useLoaded("page", () => withStyles(load()));
  if (error) return <ErrorPage message={error} />;
  return module ? <module.default /> : <Loading />;
}
