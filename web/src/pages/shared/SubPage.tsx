import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LocalPlayer } from "../../client/players/player";
import { goHome } from "../../client/router";
import { Avatar } from "../../kit/Avatar";
import { IconButton } from "../../kit/Button";
import { dismissNotice } from "../../kit/Notices";
import { useTitle } from "./Page";
import { playerName, t } from "./words";
import "./sub-page.css";

interface SubPageProps {
  title: string;
  /** Whose page it is. */
  player?: LocalPlayer;
  children: ComponentChildren;
}

/** A page that is one tap from the shelf. */
export function SubPage({ title, player, children }: SubPageProps): JSX.Element {
  useTitle(title);
  useEffect(() => dismissNotice, []);
  return (
    <main class="sub-page">
      <header>
        <IconButton icon="home" label={t("home")} onClick={goHome} />
        <h1>{title}</h1>
        {player && (
          <span role="img" aria-label={playerName(player)}>
            <Avatar of={player} seat={0} />
          </span>
        )}
      </header>
      {children}
    </main>
  );
}
