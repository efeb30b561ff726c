import type { JSX } from "preact";
import type { LockerContents } from "../../client/generated/wire";
import { keys } from "../../client/keys";
import { useVisits, withSecret } from "../../client/link-secrets";
import { adoptKey, contents, loadLocker } from "../../client/locker";
import { address, CLASSROOM, go, goHome } from "../../client/router";
import { KeyQuestion } from "../../games/emotions/key/KeyQuestion";
import { LockerPhoto } from "../../games/emotions/LockerPhoto";
import { PhotoSource } from "../../games/emotions/Picture";
import { IconButton } from "../../kit/Button";
import { useLoaded } from "../../kit/loading";
import { ErrorPage, Loading, useTitle } from "../shared/Page";
import { ChildrenPages } from "./ChildrenPages";
import { DeckPage } from "./decks/DeckPage";
import { DecksPage } from "./decks/DecksPage";
import { KeyPage } from "./KeyPage";
import { PrintPage } from "./print/PrintPage";
import { t } from "./words";
import "./classroom.css";

const PAGES = ["children", "decks", "print", "key"] as const;

/** A link from a recovery card brings its key. */
async function enter(): Promise<true> {
  await withSecret("key", adoptKey);
  await loadLocker();
  return true;
}

export default function Classroom(): JSX.Element {
  const [visit] = useVisits();
  const { value: isOpen, error } = useLoaded(visit, enter);
  const query = new URLSearchParams(address.value.split("?")[1]);
  const usual = query.has("deck") ? "decks" : "children";
  const page = PAGES.find((name) => name === query.get("page")) ?? usual;
  useTitle(t("page_title", { page: t(`page.${page}`) }));
  if (error) return <ErrorPage message={error} />;
  if (!isOpen) return <Loading />;

  return (
    <div class="classroom">
      <header>
        <IconButton icon="home" label={t("home")} onClick={goHome} />
        <div>
          <h1>{t("title")}</h1>
          <p class="quiet">{t("subtitle")}</p>
        </div>
        {contents.value && (
          <nav>
            {PAGES.map((name) => (
              <button
                key={name}
                type="button"
                aria-current={name === page ? "page" : undefined}
                onClick={() => go(`${CLASSROOM}?page=${name}`)}
              >
                {t(`page.${name}`)}
              </button>
            ))}
          </nav>
        )}
      </header>
      {contents.value ? (
        <main key={keys.value[0]}>
          <PhotoSource.Provider value={LockerPhoto}>
            <Page page={page} query={query} contents={contents.value} />
          </PhotoSource.Provider>
        </main>
      ) : (
        <main class="panel no-key">
          <h2>{t("key.question")}</h2>
          <KeyQuestion />
        </main>
      )}
    </div>
  );
}

interface PageProps {
  page: (typeof PAGES)[number];
  query: URLSearchParams;
  contents: LockerContents;
}

function Page({ page, query, contents: { decks, parts } }: PageProps): JSX.Element {
  const saved = decks.find(({ id }) => id === query.get("deck"));
  switch (page) {
    case "children":
      return <ChildrenPages childId={query.get("child")} />;
    case "print":
      return <PrintPage decks={decks} parts={parts} first={saved?.id} />;
    case "key":
      return <KeyPage />;
    default:
      return saved ? <DeckPage key={saved.id} saved={saved} /> : <DecksPage decks={decks} />;
  }
}
