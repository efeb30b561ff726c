"""Random play, with every check at every step."""

from contextlib import suppress
from random import Random

from spacetable.bots import GENERAL_BOTS, bot
from spacetable.engine import Message, Move, State
from spacetable.engine.encoding import encoding_of, has_encoding
from spacetable.engine.game import AnyGame
from spacetable.engine.game_secrets import secret_in_random_play
from spacetable.engine.randomness import draw
from spacetable.testing import positions
from spacetable.testing.failures import Trail, require
from spacetable.testing.positions import Invariants, observed

SLOW_CHECK_STEPS = 80
"""Bots are asked at so many first steps, and sketches and encodings at those and some more."""
SLOW_CHECK_EVERY = 10
STRANGE_ACTIONS = ("", " ", "{seat}", "\x1b[2J", "x" * 500)
REPLAYS_TO_DIAGNOSE = 20


def check_walks(game: AnyGame, invariants: Invariants | None, steps: int, seed: int) -> None:
    """As many games as it takes to make up `steps`."""
    dice, step = Random(seed), 0
    while step < steps:
        walk = Walk(game, invariants, dice)
        while step < steps:
            walk.check(with_bots=step < SLOW_CHECK_STEPS)
            step += 1
            if walk.state.outcome:
                break
            walk.advance()
        walk.check_new_state()


def check_secrets(game: AnyGame, steps: int, seed: int) -> None:
    """A table takes a game at its word, and then guards nothing."""
    if game.has_secrets is not False:
        return
    trail = Trail.of(game)
    with trail.rule("secrets"):
        moves = secret_in_random_play(game, steps, Random(seed))
        trail.moves += [Move(*move) for move in moves or ()]
        require(moves is None, "After these moves, something is hidden.")


def random_move(state: State, dice: Random) -> Move:
    if not state.actors:
        return Move(None, draw(state.chances(), dice))
    seat = dice.choice(state.actors)
    return Move(seat, dice.choice(state.legal(seat)))


class Walk:
    """One game, played three times over: plainly, with events, and on a new copy at each step."""

    def __init__(self, game: AnyGame, invariants: Invariants | None, dice: Random) -> None:
        self._game, self._invariants, self._dice = game, invariants, dice
        self._trail = trail = Trail.of(game)
        self._known = list(STRANGE_ACTIONS)
        with trail.rule("set-up"):
            self.state: State = game.new_state()
            self._told: State = game.new_state()
            self._copied: State = game.new_state()
        positions.check_position(trail, game, self.state)
        self._first = self._seen = observed(game, self.state)
        with trail.rule("encoding"):
            self._encoding = encoding_of(game) if has_encoding(type(game)) else None
        with trail.rule("bots"):
            self._bots = {level: bot(level, game, seed=1) for level in _levels_to_check(game)}

    def check(self, *, with_bots: bool) -> None:
        game, state, trail = self._game, self.state, self._trail
        positions.check_position(trail, game, state, self._invariants)
        self._seen = observed(game, state)
        self._require_alike(self._told, "events", "The state differs when events are listened to.")
        self._require_alike(self._copied, "copy", "Play on copies has come to another state.")
        seat = self._dice.choice(state.actors) if state.actors else None
        if seat is not None:
            with trail.rule("offers"):
                positions.check_offers(game, state, seat)
        with trail.rule("refusals"):
            others = self._dice.sample(self._known, len(STRANGE_ACTIONS))
            if seat is not None:
                positions.check_refusals(game, state, seat, others)
            positions.check_refusals(game, state, self._dice.randrange(game.players), others[:1])
        if with_bots or state.outcome or len(trail.moves) % SLOW_CHECK_EVERY == 0:
            with trail.rule("sketch"):
                positions.check_sketches(game, state)
            if self._encoding:
                with trail.rule("encoding"):
                    positions.check_encoding(self._encoding, state)
        self._require_unchanged("reading", "Looking at the state has changed it.")
        if with_bots and seat is not None:
            for level, player in self._bots.items():
                with trail.rule("bots"):
                    positions.check_bot(state, seat, level, player)
                self._require_unchanged("bots", f"{level!r} has changed the state.")

    def advance(self) -> None:
        game, state, trail = self._game, self.state, self._trail
        move = random_move(state, self._dice)
        seat, action = move.seat, move.action
        self._known += [action, action.rpartition(" ")[0], f"{action} 1"]
        with trail.rule("copy"):
            twin, self._copied = state.copy(), self._copied.copy()
            require(twin is not state, "copy() returns the state itself.")
            require(observed(game, twin) == self._seen, "The copy differs from its state.")
        trail.moves.append(move)
        # A failure here comes again below, where it shows whether the copy is to blame.
        with suppress(Exception):
            twin.apply(action, seat)
        self._require_unchanged("copy", "The last move, made on a copy, changed the original.")
        with trail.rule("apply"):
            state.apply(action, seat)
        with trail.rule("copy"):
            self._copied.apply(action, seat)
        with trail.rule("events"):
            events: list[Message] = []
            self._told.apply(action, seat, events)
            positions.check_words(game, events)

    def check_new_state(self) -> None:
        with self._trail.rule("set-up"):
            is_same = observed(self._game, self._game.new_state()) == self._first
            require(is_same, "After these moves, new_state() is not what it was before them.")

    def _require_unchanged(self, rule: str, detail: str) -> None:
        with self._trail.rule(rule):
            require(observed(self._game, self.state) == self._seen, detail)

    def _require_alike(self, other: State, rule: str, detail: str) -> None:
        """States may differ for a deeper reason than `rule`, which is then the one to name."""
        with self._trail.rule(rule):
            if observed(self._game, other) == self._seen:
                return
        with self._trail.rule("determinism"):
            starts = {
                observed(self._game, self._game.new_state()) for _ in range(REPLAYS_TO_DIAGNOSE)
            }
            require(len(starts) == 1, "new_state() gives different states.")
            self.check_new_state()
            ends = {self._replayed() for _ in range(REPLAYS_TO_DIAGNOSE)}
            require(len(ends) == 1, "These moves lead to different states.")
        raise self._trail.failure(rule, detail)

    def _replayed(self) -> bytes:
        state = self._game.new_state()
        for move in self._trail.moves:
            state.apply(move.action, move.seat)
        return observed(self._game, state)


def _levels_to_check(game: AnyGame) -> list[str]:
    """The game's own bots. Those that think hard are asked only with the usual options."""
    is_usual = game.options == game.options_type()
    # A ladder's levels share a few classes, and differ only in their numbers.
    by_class = {
        kind.__name__: level
        for level, kind in game.bots.items()
        if not issubclass(kind, GENERAL_BOTS["search"]) and (is_usual or not kind.thinks_hard)
    }
    return list(by_class.values())
