"""What an adapter's step costs, with its observation and mask, as a multiple of `Match.play`.

python -m benchmarks.adapters [rounds] [game ...]

Games are recorded first, and then each runner plays the very same actions and dice, so no bot's
thinking is timed. Nor is setting a game up. The runners take turns game by game, so a busy machine
slows them alike. The figure is the median over the rounds of each round's ratio of CPU time.

Match       `match.play(action, seat)`, which checks the action, and draws the chance that follows
PettingZoo  `last()`, which has the observation and mask, and `step`
Gymnasium   `step`. That holds the rivals' actions too, and so does the time that it is divided by
OpenSpiel   `observation_tensor`, `legal_actions_mask` and `apply_action`; then for each chance
            node, a draw from `chance_outcomes` and `apply_action`
Unobserved  OpenSpiel with no observation and no mask, which shows what its own calls cost
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple, TypeAlias

import spacetable
from spacetable.adapters import gymnasium, openspiel, pettingzoo
from spacetable.adapters.episode import Episode
from spacetable.engine import Bot, Match, Move, State
from spacetable.engine.encoding import AnyEncoding, encoding_of
from spacetable.engine.game import AnyGame

ACTIONS_PER_ROUND = 3000
COLUMNS = ("Gymnasium", "PettingZoo", "OpenSpiel", "Unobserved")

Run: TypeAlias = Callable[[], None]


class Played(NamedTuple):
    seed: int
    actions: list[Move]
    """The seats' own."""
    moves: list[Move]
    """With chance's too."""


class Script(Bot[State]):
    def __init__(self, actions: list[str]) -> None:
        self._actions = iter(actions)

    def choose(self, state: State, seat: int) -> str:
        return next(self._actions)


def record(encoding: AnyEncoding) -> Iterator[Played]:
    seed = total = 0
    while total < ACTIONS_PER_ROUND:
        episode = Episode(encoding, encoding.max_steps, seed)
        bot, match = spacetable.bot("gentle", encoding.game, seed), episode.match
        while episode.mover is not None and not episode.is_over:
            episode.play(bot.choose(match.state, episode.mover))
        actions = [move for move in match.moves if move.seat is not None]
        yield Played(seed, actions, match.moves)
        seed, total = seed + 1, total + len(actions)


# Each of these sets a game up, and returns what is to be timed.


def in_match(game: AnyGame, played: Played) -> Run:
    match = Match(game, played.seed)
    actions = [(move.action, move.seat) for move in played.actions]

    def run() -> None:
        for action, seat in actions:
            match.play(action, seat)
        assert len(match.moves) == len(played.moves)

    return run


def in_pettingzoo(env: pettingzoo.TableEnv, played: Played) -> Run:
    env.reset(seed=played.seed)
    numbers = [env.encoding.numbers[move.action] for move in played.actions]

    def run() -> None:
        for number in numbers:
            env.last()
            env.step(number)
        assert len(env.match.moves) == len(played.moves)

    return run


def in_gymnasium(env: gymnasium.SoloEnv, played: Played) -> Run:
    # The learner acts first, so that no action falls into the reset, which is not timed.
    learner = played.actions[0].seat or 0
    env = gymnasium.SoloEnv(env.game, seat=learner) if learner else env
    env.reset(seed=played.seed)
    rival = Script([move.action for move in played.actions if move.seat != learner])
    env.rivals.bots = dict.fromkeys(env.rivals.bots, rival)
    numbers = [env.encoding.numbers[move.action] for move in played.actions if move.seat == learner]

    def run() -> None:
        for number in numbers:
            env.step(number)
        assert len(env.match.moves) == len(played.moves)

    return run


def in_openspiel(game: openspiel.SpielGame, played: Played, *, observes: bool = True) -> Run:
    state, path = game.new_initial_state(), _path(game, played)
    while state.position.actors == ():
        state.apply_action(path.pop(0))
    random = Random(0).random

    def run() -> None:
        for number in path:
            if state.is_chance_node():
                # The draw is made and then set aside, to keep to the recorded game.
                ticket = random()
                for _, chance in state.chance_outcomes():
                    ticket -= chance
                    if ticket < 0:
                        break
            elif observes:
                state.observation_tensor()
                state.legal_actions_mask()
            state.apply_action(number)
        assert state.is_terminal()

    return run


def _path(game: openspiel.SpielGame, played: Played) -> list[int]:
    state = game.new_initial_state()
    for seat, action, _ in played.moves:
        if seat is not None and state.is_chance_node():
            state.apply_action(seat)
        numbers = game.tree.chance_numbers if seat is None else game.encoding.numbers
        state.apply_action(numbers[action])
    path: list[int] = state.history()
    return path


def measure(name: str, rounds: int) -> str:
    game = spacetable.load(name)
    games = list(record(encoding_of(game)))
    runners: dict[str, Callable[[Played], Run]] = {
        "Match": partial(in_match, game),
        "Gymnasium": partial(in_gymnasium, gymnasium.env(name)),
        "OpenSpiel": partial(in_openspiel, openspiel.load(name)),
        "Unobserved": partial(in_openspiel, openspiel.load(name), observes=False),
    }
    if name in pettingzoo.LIBRARY.games():
        runners["PettingZoo"] = partial(in_pettingzoo, pettingzoo.env(name))
    times = [_round(runners, games) for _ in range(rounds)]
    actions = sum(len(played.actions) for played in games)
    cells = [name, f"{median(each['Match'] for each in times) / actions * 1e6:.1f} µs"]
    for runner in COLUMNS:
        ratios = [each[runner] / each["Match"] for each in times if runner in each]
        cells.append(f"{median(ratios):.2f}" if ratios else "")
    return f"| {' | '.join(cells)} |"


def _round(runners: dict[str, Callable[[Played], Run]], games: list[Played]) -> dict[str, float]:
    seconds = dict.fromkeys(runners, 0.0)
    for played in games:
        for name, set_up in runners.items():
            run = set_up(played)
            start = process_time()
            run()
            seconds[name] += process_time() - start
    return seconds


def main(rounds: str = "15", *names: str) -> None:
    print(f"| Game | Match.play | {' | '.join(COLUMNS)} |\n|{'---|' * (2 + len(COLUMNS))}")
    for name in names or gymnasium.LIBRARY.games():
        print(measure(name, int(rounds)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
