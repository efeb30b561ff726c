import { contents } from "../../../client/locker";
import { SCENES } from "../../../games/emotions/art/scenes";
import { withoutExtension } from "../files";

/** A drawing's name or a stored photo's, or else a file that is yet to be stored. */
export type Found = string | File;

export interface Pictures {
  /** What a `picture` cell names, if that is certain. */
  find(cell: string): Found | undefined;
  /** Whether chosen photos have the cell's name, but cannot be told apart. */
  isUnclear(cell: string): boolean;
}

/** A photo goes to the one cell that names it best, as `home/1.jpg` does and `school/1.jpg` not. */
export function picturesFor(cells: string[], photos: File[]): Pictures {
  const paths = [...new Set(cells.map(tidyPath))];
  // Of photos with one path, the last to be chosen counts.
  const files = new Map(photos.map((one) => [tidyPath(one.webkitRelativePath || one.name), one]));
  const [pathsByStem, filesByStem] = [byStem(paths), byStem([...files.keys()])];
  const chosen = (cell: string): File | undefined => {
    const path = tidyPath(cell);
    const file = likest(path, filesByStem);
    return file && likest(file, pathsByStem) === path ? files.get(file) : undefined;
  };
  const stored = storedPictures();
  const known = (cell: string): string | undefined => {
    const name = tidyPath(cell);
    return name === "" || stored.has(name) || Object.hasOwn(SCENES, name) ? name : undefined;
  };
  return {
    find: (cell) => chosen(cell) ?? known(cell),
    isUnclear: (cell) => filesByStem.has(stem(tidyPath(cell))),
  };
}

/** The pictures of every card and emotion in the locker. */
export function storedPictures(): Set<string | undefined> {
  const decks = contents.value?.decks ?? [];
  const pictured = decks.flatMap(({ deck }) => [...deck.cards, ...(deck.emotions ?? [])]);
  return new Set(pictured.map(({ picture }) => picture));
}

function tidyPath(path: string): string {
  return path.normalize().trim().toLowerCase().replaceAll("\\", "/").replace(/^\.\//, "");
}

function stem(path: string): string {
  return withoutExtension(path.slice(path.lastIndexOf("/") + 1));
}

function byStem(paths: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) groups.set(stem(path), [...(groups.get(stem(path)) ?? []), path]);
  return groups;
}

/** The one of `others` that is most like `path`, unless there is a tie. */
function likest(path: string, others: Map<string, string[]>): string | undefined {
  const [best, next] = (others.get(stem(path)) ?? [])
    .map((other) => ({ other, score: likeness(path, other) }))
    .sort((a, b) => b.score - a.score);
  return best?.score === next?.score ? undefined : best?.other;
}

/** Folders count for more than the extension, which changes when a phone converts a photo. */
function likeness(one: string, other: string): number {
  const [[name, ...folders], [otherName, ...otherFolders]] = [backwards(one), backwards(other)];
  const differs = folders.findIndex((folder, place) => folder !== otherFolders[place]);
  return 2 * (differs < 0 ? folders.length : differs) + Number(name === otherName);
}

function backwards(path: string): string[] {
  return path.split("/").reverse();
}
