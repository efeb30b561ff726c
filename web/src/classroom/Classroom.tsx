import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PhotoSource } from "../games/emotions/Picture";
import type { LockerContents } from "../generated/wire";
import { IconButton } from "../kit/Button";
import { keys } from "../shell/keys";
import { useLoaded } from "../shell/loading";
import { Loading, Trouble, useTitle } from "../shell/Page";
import { address, CLASSROOM, go, goHome } from "../shell/router";
import { withSecret } from "../shell/secrets";
import { DeckPage } from "./decks/DeckPage";
import { DecksPage } from "./decks/DecksPage";
import { KeyPage } from "./KeyPage";
import { KeyQuestion } from "./KeyQuestion";
import { LockerPhoto } from "./LockerPhoto";
import { adoptKey, contents, loadLocker } from "./locker";
import { NotesPage } from "./notes/NotesPage";
import { PrintPage } from "./print/PrintPage";
import { t } from "./words";
import "./classroom.css";

const PAGES = ["decks", "notes", "print", "key"] as const;

/** A link from a recovery card brings its key. */
async function enter(): Promise<true> {
  await withSecret("key", adoptKey);
  await loadLocker();
  return true;
}

export default function Classroom(): JSX.Element {
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const reenter = (): void => setVisit((count) => count + 1);
    addEventListener("hashchange", reenter);
    return () => removeEventListener("hashchange", reenter);
  }, []);
  const { value: isOpen, error } = useLoaded(visit, enter);
  const query = new URLSearchParams(address.value.split("?")[1]);
  const page = PAGES.find((name) => name === query.get("page")) ?? "decks";
  useTitle(`${t("title")}: ${t(`page.${page}`)}`);
  if (error) return <Trouble message={error} />;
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
            <Page page={page} deck={query.get("deck")} contents={contents.value} />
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
  deck: string | null;
  contents: LockerContents;
}

function Page({ page, deck, contents: { decks, parts } }: PageProps): JSX.Element {
  const saved = decks.find(({ id }) => id === deck);
  switch (page) {
    case "notes":
      return <NotesPage />;
    case "print":
      return <PrintPage decks={decks} parts={parts} first={saved?.id} />;
    case "key":
      return <KeyPage />;
    default:
      return saved ? <DeckPage key={saved.id} saved={saved} /> : <DecksPage decks={decks} />;
  }
}
