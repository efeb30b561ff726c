// Plays the games on standard input by the port's rules, and prints how each move went.

import { json } from "node:stream/consumers";
import { advance, again, legalMoves, newState, push, roll } from "./rules.js";

const MOVES = { roll, again, advance, push };

function replay({ players, faces, actions }) {
  const rollDie = () => faces.shift();
  const state = newState(players, rollDie);
  let turn = 0;
  return actions.map((action) => {
    const seat = state.order[turn % players];
    const legal = legalMoves(state, seat).map((move) => move.join(" "));
    const [name, number] = action.split(" ");
    if (MOVES[name](state, seat, name === "roll" ? [rollDie(), rollDie()] : Number(number))) turn++;
    const { positions, branches, winner } = state;
    return { seat, legal, positions: [...positions], branches: [...branches], winner };
  });
}

console.log(JSON.stringify((await json(process.stdin)).map(replay)));
