import type { JSX } from "preact";
import type { SheetRemark } from "../../../client/generated/wire";
import { say } from "../../../client/wording";
import { Button } from "../../../kit/Button";
import { t } from "./words";

interface ProblemsProps {
  problems: SheetRemark[];
  onLeaveOut(row: number): void;
}

export function Problems({ problems, onLeaveOut }: ProblemsProps): JSX.Element | null {
  if (problems.length === 0) return null;
  const canLeaveOut = ({ row, key }: SheetRemark, place: number): boolean =>
    key !== "more_problems" && problems[place + 1]?.row !== row;
  return (
    <section class="failure import-problems" role="alert">
      <h3>{t("problems")}</h3>
      <ul>
        {problems.map((problem, place) => {
          const [{ row }, message] = [problem, say(problem)];
          return (
            <li key={message}>
              <span>{message}</span>
              {row !== null && canLeaveOut(problem, place) && (
                <Button onClick={() => onLeaveOut(row)}>{t("leave_out", { row })}</Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Warnings({ lines }: { lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="import-warnings">
      <h3>{t("warnings")}</h3>
      <ul>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
