/** What the grown-up may do at every table that a browser opens. */
export const LESSON_OPTIONS = { skips: true, whys: true, calls_home: true };
