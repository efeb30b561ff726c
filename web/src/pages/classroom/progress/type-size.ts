/** Fitting a report to one page. Its height is estimated, since paper cannot be measured. */

import type { Report } from "../../../client/generated/wire";
import { spansYears } from "./sentences";

export const MOST_EMOTIONS = 8;

/** What both A4 and US Letter have inside their margins, with a little to spare. */
const PAGE_PT = { width: 500, height: 700 };
const SIZES_PT = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
const SMALLEST_PT = 6;
const HEADINGS_AND_PICTURES_EM = 36;
const OWN_SENTENCES_LETTERS = 850;
const TIMES_NAMED = 4;
const LETTER_EM = { width: 0.5, height: 1.25 };

/** The largest that fits. */
export function typeSizePt(report: Report): number {
  return SIZES_PT.find((size) => size * heightEm(report, size) <= PAGE_PT.height) ?? SMALLEST_PT;
}

function heightEm({ child, progress, for_home }: Report, sizePt: number): number {
  const lettersInALine = PAGE_PT.width / (sizePt * LETTER_EM.width);
  const prose =
    OWN_SENTENCES_LETTERS + letters(progress.comment) + TIMES_NAMED * letters(child.nickname);
  const longestStory = Math.max(0, ...for_home.map(({ situation }) => letters(situation)));
  const lines = (prose + longestStory * for_home.length) / lettersInALine;
  // Dates with years make some rows wrap.
  const rowEm = spansYears(progress.lessons) ? 3.5 : 2.9;
  const rows = Math.min(progress.emotions.length, MOST_EMOTIONS);
  return HEADINGS_AND_PICTURES_EM + rows * rowEm + lines * LETTER_EM.height;
}

/** Counted in bytes, since the letters of scripts such as Chinese are wider. */
function letters(text: string): number {
  return new TextEncoder().encode(text).length;
}
