import { afterEach, expect, test, vi } from "vitest";
import { readCodeOrLink } from "../src/client/codes";
import { call, callOnce, isFinalRefusal } from "../src/client/connection";

afterEach(() => vi.unstubAllGlobals());

function answerWith(...answers) {
  const fetch = vi.fn(async () => {
    const answer = answers.shift();
    if (answer instanceof Error) throw answer;
    const headers = { "Content-Type": "application/json" };
    return new Response(JSON.stringify(answer), { status: answer.status, headers });
  });
  vi.stubGlobal("fetch", fetch);
  return fetch.mock.calls;
}

test("parameters fill the path, and the rest go into the query", async () => {
  const calls = answerWith({}, {});
  await call("GET /api/tables/{code}", { code: "a/b?" }, { bearer: "secret" });
  await call("POST /api/classroom/photos", { id: "x y", body: new Blob([]) });
  expect(calls[0][0]).toMatch(/\/api\/tables\/a%2Fb%3F$/);
  expect(calls[0][1].headers).toEqual({ Authorization: "Bearer secret" });
  expect(calls[1][0]).toMatch(/\/api\/classroom\/photos\?id=x\+y$/);
});

test("a request keeps its id until it is answered, and no longer", async () => {
  const calls = answerWith(new TypeError("lost"), {}, {});
  const create = () => callOnce("POST /api/classroom/keys", (id) => ({ body: { id } }));
  await expect(create()).rejects.toThrow("lost");
  await create();
  await create();
  const [lost, again, next] = calls.map(([, { body }]) => JSON.parse(body).id);
  expect(again).toBe(lost);
  expect(next).not.toBe(lost);
});

test.each([
  [409, "stale", true],
  [409, "table_left", false],
  [429, "too_many_actions", false],
  [503, "shutting_down", false],
])("a refusal %i %s is final: %s", async (status, error, isFinal) => {
  answerWith({ status, error, params: { seconds: 1 }, catalogue: "server", message: "" });
  expect(isFinalRefusal(await call("GET /healthz", {}).catch((thrown) => thrown))).toBe(isFinal);
});

test("a refusal is worded here, unless its catalogue is unknown", async () => {
  const refusal = { status: 403, error: "host_only", params: {}, message: "From the host." };
  answerWith({ ...refusal, catalogue: "table" }, { ...refusal, catalogue: "other" });
  await expect(call("GET /healthz", {})).rejects.toThrow("Only the host can do that.");
  await expect(call("GET /healthz", {})).rejects.toThrow("From the host.");
});

test.each([
  ["ab3-k9x", "AB3K9X", ""],
  ["ＡＢ３Ｋ９Ｘ", "AB3K9X", ""],
  ["AB٣K۹X", "AB3K9X", ""],
  ["Join: https://school.example/games/t/AB3K9X#claim=s_1-x", "AB3K9X", "#claim=s_1-x"],
])("%s is a code", (typed, code, hash) => {
  expect(readCodeOrLink(typed)).toEqual({ code, hash });
});
