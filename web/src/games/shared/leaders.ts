/** The seats with the highest score, or none while all are level. */
export function leadersOf(scores: number[]): number[] {
  const best = Math.max(...scores);
  const leaders = scores.flatMap((score, seat) => (score === best ? [seat] : []));
  return leaders.length < scores.length ? leaders : [];
}
