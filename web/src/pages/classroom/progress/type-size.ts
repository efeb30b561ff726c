/** Fitting a report to one page. Its height is estimated, since paper cannot be measured. */

import type { Report } from "../../../client/generated/wire";
import { cardText } from "../../../games/emotions/card-words";
import { aboutGuessing, isUpWithRepeats, spansYears, summary } from "./sentences";
import { t } from "./words";

export const MOST_EMOTIONS = 8;

/** What both A4 and US Letter have inside their margins, with a little to spare. */
const PAGE_PT = { width: 500, height: 700 };
const SIZES_PT = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
const SMALLEST_PT = 6;
const HEADINGS_AND_PICTURES_EM = 36;
const MIX_UPS_LETTERS = 120;
/** In the title, the mix-ups, and the lines that a long name breaks early. */
const TIMES_NAMED = 3;
const LETTER_EM = { width: 0.5, height: 1.25 };

/** The largest that fits. */
export function typeSizePt(report: Report): number {
  return SIZES_PT.find((size) => size * heightEm(report, size) <= PAGE_PT.height) ?? SMALLEST_PT;
}

function heightEm({ child, progress, for_home }: Report, sizePt: number): number {
  const lettersInALine = PAGE_PT.width / (sizePt * LETTER_EM.width);
  const name = child.nickname;
  const ours = [
    summary(name, progress),
    aboutGuessing(name, progress),
    t("report.bars", { more: 0 }),
    t("home.how"),
    t("report.caution"),
  ].join("");
  const prose =
    ours.length + MIX_UPS_LETTERS + letters(progress.comment) + TIMES_NAMED * letters(name);
  const longestStory = Math.max(
    0,
    ...for_home.map(({ situation }) => letters(cardText(situation))),
  );
  const lines = (prose + longestStory * for_home.length) / lettersInALine;
  // Dates with years make some rows wrap.
  const rowEm = spansYears(progress.lessons) ? 3.5 : 2.9;
  const rows = Math.min(progress.emotions.length, MOST_EMOTIONS);
  const longTrends = Math.min(progress.emotions.filter(isUpWithRepeats).length, rows);
  return HEADINGS_AND_PICTURES_EM + rows * rowEm + (lines + longTrends) * LETTER_EM.height;
}

/** Counted in bytes, since the letters of scripts such as Chinese are wider. */
function letters(text: string): number {
  return new TextEncoder().encode(text).length;
}
