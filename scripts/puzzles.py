"""Makes the S.O.S. puzzles from positions that come up in play: python -m scripts.puzzles

Each is proved by a search of every way to use its roll. They are put in order by what a solution
needs, and then by how seldom aimless play finds one.
"""

import json
from collections.abc import Hashable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import spacetable
from spacetable.engine.practice import LEARNER
from spacetable.games import sos
from spacetable.games.sos.coach import SosCoach
from spacetable.games.sos.routes import gap
from spacetable.games.sos.rules import SosState
from spacetable.games.sos.search import SosSearch

LONGEST_OPENING = 60


class Needs(NamedTuple):
    moves: int
    hazard: bool
    third_alien: bool


STAGES = {
    Needs(1, hazard=False, third_alien=False): 6,
    Needs(2, hazard=False, third_alien=False): 12,
    Needs(2, hazard=True, third_alien=False): 14,
    Needs(2, hazard=False, third_alien=True): 10,
    Needs(3, hazard=True, third_alien=False): 18,
}


class Solution(NamedTuple):
    actions: tuple[str, ...] | None
    """The shortest, if there is one."""
    chance: float
    """That a player who picks evenly among the legal moves finds one."""


def solve(state: SosState, known: dict[Hashable, Solution]) -> Solution:
    if state.scored[LEARNER]:
        return Solution((), 1)
    if state.actors != (LEARNER,):
        return Solution(None, 0)
    key = SosSearch().fingerprint(state)
    if key not in known:
        onward = {one: solve(state.after(one, LEARNER), known) for one in state.legal(LEARNER)}
        ways = [(one, *way.actions) for one, way in onward.items() if way.actions is not None]
        chance = sum(way.chance for way in onward.values()) / len(onward)
        known[key] = Solution(min(ways, key=len, default=None), chance)
    return known[key]


def needs_of(state: SosState, actions: tuple[str, ...]) -> Needs:
    card = state.cards[LEARNER]
    assert card is not None
    moved = [action.split()[1] for action in actions if action.startswith("move")]
    return Needs(len(actions), len(moved) < len(actions), not set(moved) <= set(card.name))


def positions() -> Iterator[tuple[str, SosState]]:
    """Just after the learner's roll, while nobody has scored. One from each game at most."""
    game = spacetable.load("sos")
    for seed in count():
        match, player = spacetable.Match(game, seed), spacetable.bot("random", game, seed)
        state, length = match.state, 10 + seed % (LONGEST_OPENING - 10)
        assert isinstance(state, SosState)
        while len(match.moves) < length or state.active != LEARNER or state.rolled:
            match.play(player.choose(state, state.active))
            if any(state.scored):
                break
        else:
            match.play("roll")
            if state.actors == (LEARNER,) and _may_be_solved(state):
                yield _written((move.seat, move.action) for move in match.moves), state


def _may_be_solved(state: SosState) -> bool:
    card = state.cards[LEARNER]
    return card is not None and min(gap(state, card)) <= state.steps_left


def _hints_solve(state: SosState) -> bool:
    coach = SosCoach(spacetable.load("sos"))
    while state.actors == (LEARNER,) and not state.scored[LEARNER]:
        state = state.after(coach.advise(state, LEARNER), LEARNER)
    return bool(state.scored[LEARNER])


def _written(moves: Iterable[tuple[int | None, str]]) -> str:
    return ", ".join(action if seat is None else f"{seat} {action}" for seat, action in moves)


def main() -> None:
    found: dict[Needs, list[tuple[float, str, str]]] = {needs: [] for needs in STAGES}
    for opening, state in positions():
        actions, chance = solve(state, {})
        if actions is None:
            continue
        needs = needs_of(state, actions)
        if len(found.get(needs, ())) < STAGES.get(needs, 0) and _hints_solve(state):
            found[needs].append((-chance, opening, _written((LEARNER, one) for one in actions)))
            if all(len(found[stage]) == wanted for stage, wanted in STAGES.items()):
                break
    puzzles = [
        {"opening": opening, "solution": solution}
        for stage in found.values()
        for _, opening, solution in sorted(stage)
    ]
    path = Path(sos.__file__).with_name("content") / "puzzles.json"
    path.write_text(json.dumps(puzzles, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
