import "@fontsource-variable/fredoka/index.css";
import "./kit/theme.css";
import { render } from "preact";
import { App } from "./shell/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
