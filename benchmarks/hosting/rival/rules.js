// The rules of Space Between Us, with the default options on template 1. Whose turn it is, and
// where the dice come from, are left to the framework.

export const FACES = 10;

const TRUNK = "...o..s.";
const BRANCHES = [".o..o...s..o...o..s...o.", "..s...o...s.."];
const [OOPS, SORRY] = ["o", "s"];
const [SHWUUU, GLOOP] = [0, 1];
const GLOOP_PUSH = 5;

export function newState(players, rollDie) {
  const seats = [...Array(players).keys()];
  const order = lowestFirst(seats, rollDie);
  return {
    order,
    sides: seats.map((seat) => order.indexOf(seat) % 2),
    positions: seats.map(() => 0),
    branches: [...BRANCHES],
    dice: [],
    choosing: false,
    winner: null,
  };
}

/** Tied seats roll again among themselves, the lowest tie first. */
function lowestFirst(seats, rollDie) {
  if (seats.length < 2) return seats;
  const byFace = Array.from({ length: FACES }, () => []);
  for (const seat of seats) byFace[rollDie()].push(seat);
  return byFace.flatMap((tied) => lowestFirst(tied, rollDie));
}

// What may happen

export const mayRoll = (state) => !state.choosing;

export const mayRollAgain = (state, seat) => state.choosing && state.sides[seat] === GLOOP;

export const mayPush = (state, seat, pushed) =>
  state.choosing && Number.isInteger(pushed) && state.sides[pushed] === 1 - state.sides[seat];

export const mayAdvance = (state, seat, steps) =>
  Number.isInteger(steps) && steps >= 1 && steps <= longestAdvance(state, seat);

const longestAdvance = (state, seat) =>
  state.choosing && state.sides[seat] === SHWUUU ? sum(state.dice) : 0;

/** The moves of the seat whose turn it is, each as its name followed by its arguments. */
export function legalMoves(state, seat) {
  if (mayRoll(state)) return [["roll"]];
  return [
    ...(mayRollAgain(state, seat) ? [["again"]] : []),
    ...Array.from({ length: longestAdvance(state, seat) }, (_, index) => ["advance", index + 1]),
    ...state.sides.flatMap((_, other) => (mayPush(state, seat, other) ? [["push", other]] : [])),
  ];
}

// What happens. Each move changes `state`, and returns whether the turn is over.

export function roll(state, seat, dice) {
  const isShwuuu = state.sides[seat] === SHWUUU;
  state.dice = dice;
  if (isShwuuu && isDouble(dice)) {
    state.choosing = sum(dice) > 0;
  } else {
    walk(state, seat, sum(dice));
    state.choosing = isDouble(dice) && state.winner === null;
  }
  return !state.choosing;
}

export function again(state) {
  state.choosing = false;
  return false;
}

export function advance(state, seat, steps) {
  state.choosing = false;
  walk(state, seat, steps);
  return true;
}

export function push(state, seat, pushed) {
  state.choosing = false;
  goBack(state, pushed, state.sides[seat] === GLOOP ? GLOOP_PUSH : half(sum(state.dice)));
  return true;
}

/** Past the goal, one walks on from the start, which costs a step. */
function walk(state, seat, steps) {
  if (steps === 0) return;
  const path = TRUNK + state.branches[state.sides[seat]];
  const end = (state.positions[seat] + steps) % (path.length + 1);
  state.positions[seat] = end;
  if (end === path.length) state.winner = seat;
  else obey(state, seat, path[end - 1]);
}

function obey(state, seat, symbol) {
  const { dice } = state;
  const side = state.sides[seat];
  if (side === SHWUUU) {
    if (symbol === OOPS) goBack(state, seat, half(Math.max(...dice)));
    if (symbol === SORRY) giveBlocks(state, side, dice.every((face) => face === 9) ? 3 : 2);
  } else {
    if (symbol === OOPS) giveBlocks(state, side, isDouble(dice) ? 5 : 3);
    if (symbol === SORRY) goBack(state, seat, half(sum(dice)));
  }
}

function goBack(state, seat, steps) {
  state.positions[seat] = Math.max(0, state.positions[seat] - steps);
}

/** Blocks go one at a time. A branch keeps one, and one beyond its side's leader. */
function giveBlocks(state, side, blocks) {
  const branch = state.branches[side];
  const leader = Math.max(...state.positions.filter((_, seat) => state.sides[seat] === side));
  const kept = Math.max(branch.length - blocks, leader - TRUNK.length + 1, 1);
  state.branches[side] = branch.slice(0, kept);
  state.branches[1 - side] += [...branch.slice(kept)].reverse().join("");
}

const sum = ([first, second]) => first + second;
const isDouble = ([first, second]) => first === second;
const half = (number) => Math.ceil(number / 2);
