import "@fontsource-variable/fredoka/index.css";
import "typefaces:subsets";
import "./kit/theme.css";
import "./kit/direction.css";
import { render } from "preact";
import { speakToNonReaders } from "./client/players/voice";
import { keepFocusOnPage } from "./kit/focus";
import { loadWords, markPageLanguage } from "./kit/language";
import { followPreferredTextSize } from "./kit/text-size";
import { keepTranslationsCurrent } from "./kit/translation";
import { followViewportHeight } from "./kit/viewport";
import { App } from "./pages/App";

const RETRY_MS = 1000;

/** Without its words the page cannot even say what is the matter, so it keeps trying. */
function start(root: HTMLElement): void {
  loadWords().then(
    () => {
      render(<App />, root);
      keepTranslationsCurrent(root);
    },
    () => setTimeout(start, RETRY_MS, root),
  );
}

markPageLanguage();
followViewportHeight();
followPreferredTextSize();
keepFocusOnPage();
speakToNonReaders();

const root = document.getElementById("app");
if (root) start(root);
