// Space Between Us as a boardgame.io game.

import { INVALID_MOVE, TurnOrder } from "boardgame.io/dist/cjs/core.js";
import * as rules from "./rules.js";

const rollDie = (random) => random.Die(rules.FACES) - 1;

const move =
  (isLegal, play) =>
  ({ G, playerID, events, random }, choice) => {
    const seat = Number(playerID);
    if (!isLegal(G, seat, choice)) return INVALID_MOVE;
    if (play(G, seat, choice, random)) events.endTurn();
  };

export const betweenUs = {
  name: "between-us",
  minPlayers: 2,
  maxPlayers: 4,
  // This spares it an undo stack, which our server does keep.
  disableUndo: true,

  setup: ({ ctx, random }) => rules.newState(ctx.numPlayers, () => rollDie(random)),

  turn: { order: { ...TurnOrder.RESET, playOrder: ({ G }) => G.order.map(String) } },

  moves: {
    roll: move(rules.mayRoll, (G, seat, _, random) =>
      rules.roll(G, seat, [rollDie(random), rollDie(random)]),
    ),
    again: move(rules.mayRollAgain, rules.again),
    advance: move(rules.mayAdvance, rules.advance),
    push: move(rules.mayPush, rules.push),
  },

  endIf: ({ G }) => (G.winner === null ? undefined : { winner: String(G.winner) }),
};
