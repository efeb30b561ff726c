import { expect, test } from "vitest";
import { merged } from "../src/pages/classroom/import/merging";

const rain = { id: "a", situation: "It rains.", emotions: ["sad"], clue: "Look up." };
const [first, second] = ["1.jpg", "2.jpg"].map((picture) => ({
  id: picture,
  situation: "How does he feel?",
  emotions: ["sad"],
  picture,
}));
const incoming = ({ id: _, ...card }) => card;

test("importing a deck's own cards changes nothing", () => {
  const deck = [rain, first, second];
  expect(merged(deck, [second, rain, first].map(incoming), false)).toEqual(deck);
});

test("a card keeps what the file has no column for", () => {
  const edited = { situation: rain.situation, emotions: ["angry"] };
  expect(merged([rain], [edited], false)).toEqual([{ ...rain, ...edited }]);
});

test("other cards go only when asked", () => {
  expect(merged([rain, first], [incoming(first)], false)).toEqual([rain, first]);
  expect(merged([rain, first], [incoming(first)], true)).toEqual([first]);
});
