/** What a browser once stored still opens. The files in tests/released are never regenerated. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";

const ZOE = "0l8z0zh0khrgwy0s5jcsz1o3eu58";
const PAPA = "1wmsdum0sathi6112h4e7124lgru";
const SAVED_MS = 1798760600000;

const released = (name) =>
  readFileSync(join(import.meta.dirname, "../../tests/released", name), "utf8");

/** Modules read the storage as they load, so each test imports its own afterwards. */
function restore(name?: string) {
  vi.resetModules();
  vi.setSystemTime(SAVED_MS);
  localStorage.clear();
  for (const [key, text] of Object.entries(name ? JSON.parse(released(name)) : {}))
    localStorage.setItem(key.replace("@/class/games/", ""), text);
}

// An import inside a test is compiled in that test's time.
vi.setConfig({ testTimeout: 60_000 });
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("the first release's tracks, draft, choice and dice are kept", async () => {
  restore("format-1/profile.storage");
  const tracks = await import("../src/games/between-us/collection");
  expect(tracks.savedTracks().map(({ name }) => name)).toEqual(["Comet tail", "Long way"]);
  expect(tracks.drafts()).toMatchObject([{ name: "Half done", track: { right: "..s...o...s." } }]);
  expect(tracks.chosenTrack()).toMatchObject({ name: "Comet tail", track: { trunk: "...o..s.." } });
  expect(tracks.rulesFor(tracks.chosenTrack()).dice).toBe(6);
});

test("so are its finished game, its silence and the first turns that it has shown", async () => {
  restore("format-1/profile.storage");
  const { finishedCodes } = await import("../src/client/saved-tables");
  const { soundIsOn } = await import("../src/kit/sound");
  const { wantsFollowUp, wantsTutorial } = await import("../src/games/shared/tutorial");
  expect(finishedCodes()).toEqual(["VK9J6H"]);
  expect(soundIsOn.value).toBe(false);
  expect([wantsTutorial("sos").value, wantsFollowUp("sos").value]).toEqual([false, true]);
});

async function expectPlayers() {
  const { players } = await import("../src/client/players/store");
  expect(players.value).toMatchObject([
    { id: PAPA, name: "Papa", avatar: "owl", canRead: true },
    {
      id: ZOE,
      name: "Zoë",
      avatar: "fox",
      canRead: false,
      stickers: { "puzzles.1": "WD8CK6", "mars.won": "9V6H2P" },
      finds: expect.arrayContaining(["item.beetle", "place.hellas"]),
      bests: { "mars.easy.ruins": { points: 3, code: "9V6H2P" } },
      puzzles: [1, 3],
      taught: ["sos", "mars"],
      levels: { sos: { level: 4, isFixed: true } },
      leads: { [PAPA]: 2 },
    },
  ]);
}

test("players keep all that they have earned", async () => {
  restore("format-2/site.storage");
  await expectPlayers();
  expect((await import("../src/client/players/store")).currentPlayer.value.id).toBe(ZOE);
});

test("so do those in a file of players", async () => {
  restore();
  const { openPlayers } = await import("../src/pages/parents/players-file");
  await openPlayers(new File([released("format-2/players.file")], "players.json"));
  await expectPlayers();
});

test("tables keep their players, and stay counted, put away or unlisted", async () => {
  restore("format-2/site.storage");
  const tables = await import("../src/client/saved-tables");
  expect(tables.playersAt("RX22FM")).toEqual({ fox: ZOE });
  expect([tables.isCounted("9V6H2P"), tables.isPutAway("F9H8H2")]).toEqual([true, true]);
  expect(tables.tokenFor("WD8CK6")).toBe("h12fiFk4l2kUtbcO4X7dx_gn346gLG-T");
  expect(tables.savedCodes()).not.toContain("WD8CK6");
});

test("several drafts are kept, and a template with other dice than its own", async () => {
  restore("format-2/site.storage");
  const tracks = await import("../src/games/between-us/collection");
  expect(tracks.drafts()).toMatchObject([
    { name: "Half done", track: { trunk: "o" } },
    { name: "", track: { left: "s" } },
  ]);
  expect(tracks.chosenTrack()).toMatchObject({ ref: "template:3", template: { dice: 6 } });
  expect(tracks.rulesFor(tracks.chosenTrack()).dice).toBe(10);
});

test("a device's settings are kept", async () => {
  restore("format-2/site.storage");
  const { chosenLanguage } = await import("../src/kit/language");
  const { lastGameStage } = await import("../src/client/players/last-game");
  const { watchedCode } = await import("../src/client/watching");
  const { areKnownApart } = await import("../src/pages/classroom/children/known-apart");
  const { musicSwitch } = await import("../src/pages/table/music");
  const plays = (supervised, ...roles) =>
    musicSwitch({ game: { supervised }, update: { you: { roles } } }).value;
  expect(chosenLanguage.value).toBe("en");
  expect(lastGameStage()).toBe("announced");
  expect(watchedCode.value).toBe("V9XN62");
  expect(areKnownApart("cy", "ben")).toBe(true);
  expect([plays(false, "host"), plays(false), plays(true)]).toEqual([false, true, true]);
});

test("a request for a seat that had no answer is sent again with its id", async () => {
  restore("format-2/interrupted.storage");
  const fetch = vi.fn(async () => Response.json({ token: "seat" }));
  vi.stubGlobal("fetch", fetch);
  await (await import("../src/client/admission")).join("RX22FM", { avatar: "owl" });
  expect(JSON.parse(fetch.mock.calls[0][1].body).id).toBe("1ywxph11mx78101vzvplb14cbh7b");
});

test("the dice that a racer had kept are still kept", async () => {
  restore("format-2/interrupted.storage");
  const { h, render } = await import("preact");
  const { useKeptDice } = await import("../src/games/dice/kept-dice");
  const table = { code: "JW88CP", view: { round: 2, cups: [{ dice: [3, 5, 3, 1] }] } };
  const chosen = { value: null };
  const Race = () => void useKeptDice(table, [{ seat: 0, chosen }]);
  render(h(Race, {}), document.createElement("div"));
  expect(chosen.value).toEqual([0, 2]);
});

test.each([
  ["?name=Zo%C3%AB+%26+co&track=pps-popp-sppp", undefined],
  ["?name=Zo%C3%AB+%26+co&dice=6&track=pps-popp-sppp", 6],
])("the link %s has its track, and its dice if it named them", async (query, dice) => {
  const { diceIn, trackIn } = await import("../src/pages/builder/links");
  const track = { trunk: "..s", left: ".o..", right: "s..." };
  expect([trackIn(query), diceIn(query)]).toEqual([{ name: "Zoë & co", track }, dice]);
});
