import "@fontsource-variable/fredoka/index.css";
import "./kit/theme.css";
import { render } from "preact";
import { speakToNonReaders } from "./client/players/voice";
import { keepFocusOnPage } from "./kit/focus";
import { followPreferredTextSize } from "./kit/text-size";
import { keepTranslationsCurrent } from "./kit/translation";
import { followViewportHeight } from "./kit/viewport";
import { App } from "./pages/App";

followViewportHeight();
followPreferredTextSize();
keepFocusOnPage();
speakToNonReaders();

const root = document.getElementById("app");
if (root) {
  render(<App />, root);
  keepTranslationsCurrent(root);
}
