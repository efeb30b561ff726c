import type { BetweenUsMessages, Sentence, SosMessages, SpaceRaceMessages } from "./generated/wire";

/** A message's parameters, if it has one of these keys. */
export type ParamsReader<Messages> = <Key extends keyof Messages & string>(
  message: Sentence | undefined,
  ...keys: [Key, ...Key[]]
) => Messages[Key] | undefined;

/** `Messages` is generated from what Python emits, so a parameter that is renamed fails `tsc`. */
export function paramsReader<Messages>(): ParamsReader<Messages> {
  return (message, ...keys) =>
    keys.find((key) => key === message?.key) ? (message?.params as never) : undefined;
}

/** The seat that an event is about, in any game. */
export function seatOf({ params }: Sentence): number | undefined {
  type Usual = SosMessages["turn"] | BetweenUsMessages["turn"] | SpaceRaceMessages["threw"];
  return (params as Partial<Usual>).seat;
}
