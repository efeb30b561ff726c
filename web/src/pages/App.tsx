import { type ComponentType, Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { connect } from "../client/connection";
import {
  address,
  CLASSROOM,
  COMPOSE,
  PARENTS,
  PASSPORT,
  PUZZLES,
  REPLAY,
  tableCode,
} from "../client/router";
import { site } from "../client/site";
import { withAssets } from "../kit/assets";
import { useLoaded } from "../kit/loading";
import { Notices } from "../kit/Notices";
import { checkStorage } from "../kit/storage";
import { Home, type SiteParts } from "./home/Home";
import { migrateLastSeats } from "./home/last-seats";
import { ErrorPage, Loading } from "./shared/Page";
import { StorageWarning } from "./shared/StorageWarning";
import { t } from "./shared/words";
import { loadTablePage } from "./table/load";

type PageLoader = () => Promise<{ default: ComponentType }>;

/** By the first part of the address. */
const LAZY_PAGES = new Map<string, PageLoader>([
  [CLASSROOM, () => import("./classroom/Classroom")],
  [COMPOSE, () => import("./builder/Builder")],
  [PARENTS, () => import("./parents/Parents")],
  [PASSPORT, () => import("./passport/Passport")],
  [PUZZLES, () => import("./puzzles/Puzzles")],
  [REPLAY, () => import("./replay/ReplayPage")],
]);

async function prepare(): Promise<{ siteParts: SiteParts | null }> {
  checkStorage();
  const [siteParts] = await Promise.all([site && withAssets(import("./site")), connect()]);
  // A migration that fails is tried again at the next start. The static site has none to make.
  if (!site) await migrateLastSeats().catch(() => undefined);
  return { siteParts };
}

export function App(): JSX.Element {
  // Begun before the first paint, so that the static site's Python starts as early as it can.
  const [preparing] = useState(prepare);
  const { value, error } = useLoaded("start", () => preparing);
  const Frame = value?.siteParts?.SiteFrame ?? Fragment;
  return (
    <>
      <StorageWarning />
      {error && <ErrorPage message={error} />}
      {value && (
        <Frame>
          <CurrentPage {...value} />
        </Frame>
      )}
      <Notices />
    </>
  );
}

function CurrentPage({ siteParts }: { siteParts: SiteParts | null }): JSX.Element {
  const code = tableCode.value;
  if (code !== null) return <LazyPage key={`t/${code}`} load={loadTablePage} />;
  const [section, game] = address.value.split(/[/?]/);
  if (!section) return <Home siteParts={siteParts} />;
  const load = LAZY_PAGES.get(section);
  const exists = load && (section !== COMPOSE || game === "between-us");
  return exists ? <LazyPage key={section} load={load} /> : <ErrorPage message={t("no_page")} />;
}

/** A page whose code is fetched when it is first opened. */
function LazyPage({ load }: { load: PageLoader }): JSX.Element {
  const { value: module, error } = useLoaded("page", () => withAssets(load()));
  if (error) return <ErrorPage message={error} />;
  return module ? <module.default /> : <Loading />;
}
