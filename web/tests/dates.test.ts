import { afterEach, expect, test, vi } from "vitest";
import { isoDay } from "../src/kit/dates";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["America/Los_Angeles", "2026-09-04T02:00Z"],
  ["Pacific/Auckland", "2026-09-02T20:00Z"],
])("the day in %s is the one on its own calendar", (zone, moment) => {
  vi.stubEnv("TZ", zone);
  expect(isoDay(new Date(moment))).toBe("2026-09-03");
});
