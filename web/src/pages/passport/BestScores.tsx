import type { JSX } from "preact";
import type { LocalPlayer } from "../../client/players/player";
import { bestOf, DIFFICULTIES, STARTS } from "../../games/mars/set-up";
import { Worth } from "../../games/mars/Worth";
import { t as mars } from "../../games/mars/words";
import { t } from "./words";

/** Her best score on Mars, for each level and start. */
export function BestScores({ player }: { player: LocalPlayer }): JSX.Element {
  return (
    <table class="best-scores">
      <caption>{t("bests")}</caption>
      <thead>
        <tr>
          <td />
          {DIFFICULTIES.map((difficulty) => (
            <th key={difficulty} scope="col">
              {mars(`difficulty.${difficulty}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {STARTS.map((start) => (
          <tr key={start}>
            <th scope="row">{mars(`start.${start}`)}</th>
            {DIFFICULTIES.map((difficulty) => {
              const points = bestOf(player, { difficulty, start })?.points;
              return (
                <td key={difficulty}>
                  {points ? <Worth points={points} /> : <span class="best-scores-gap" />}
                  <span class="unseen">{points ?? t("bests.none")}</span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
