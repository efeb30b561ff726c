/** "2026-09-03", by the device's calendar. `toISOString` alone would give the day in UTC. */
export function isoDay(date: Date): string {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(day).toISOString().slice(0, "YYYY-MM-DD".length);
}
