"""A record as something to watch: what a spectator saw after each move."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from spacetable.engine import Match, Message, Move, Outcome, Record, RecordError, Sentence, say
from spacetable.engine.game import AnyGame
from spacetable.engine.race import RaceGame
from spacetable.engine.sketches import Sketch, sketches
from spacetable.games import replay

MOST_STEPS = 50_000
LARGEST_REPLAY_MB = 32


class Frame(Struct, frozen=True):
    """The set-up, or a seat's action with the chance that followed."""

    step: int
    """How many of the record's moves have been played."""
    ms: int
    seat: int | None
    action: str | None
    tempo: str | None
    """In a race: "throw", "countdown", "instant", "claim" or "contest"."""
    changes: dict[str, Any]
    """The fields of the view that differ from the frame before."""
    actors: tuple[int, ...]
    events: list[Sentence]
    sketches: list[Sketch] | UnsetType = UNSET
    """A spectator's, for the plain screen."""


class Replay(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    names: list[str]
    outcome: Outcome | None
    frames: list[Frame]


def checked(record: Record) -> Match:
    """The match of a record that is legal, and short enough to think about."""
    if len(record.moves) > MOST_STEPS:
        raise _too_long(MOST_STEPS + 1, say("too_many_steps", most=MOST_STEPS))
    return replay(record)


def position_at(record: Record, step: int) -> tuple[AnyGame, list[Move]]:
    """The game of a record and its first `step` moves, which must leave something to play."""
    match = checked(record)
    last = len(match.moves) - (match.state.outcome is not None)
    if not 0 <= step <= last:
        raise RecordError(say("no_such_step", step=str(step), last=last))
    return match.game, match.moves[:step]


def replay_of(record: Record) -> Replay:
    """Raises `RecordError`, which names the step that fails."""
    match = checked(record)
    game, catalogue = match.game, match.game.catalogue()
    names = list(match.names) or [catalogue.default_name(seat) for seat in range(game.players)]
    return Replay(
        game=game.id,
        options=msgspec.to_builtins(game.options),
        names=names,
        outcome=match.state.outcome,
        frames=list(_frames(match)),
    )


def _frames(match: Match) -> Iterator[Frame]:
    game, state = match.game, match.game.new_state()
    hidden_roles = [game.supervisor] if game.supervisor else []
    before: dict[str, Any] = {}
    step = size = 0
    for moves in _runs(match.moves):
        events: list[Message] = []
        for move in moves:
            state.apply(move.action, move.seat, events)
        step += len(moves)
        view = msgspec.to_builtins(game.view_without(state, None, hidden_roles))
        seat, action = moves[0][:2] if before else (None, None)
        frame = Frame(
            step=step,
            ms=moves[0].ms if moves else 0,
            seat=seat,
            action=action,
            tempo=game.tempo(action).name.lower()
            if action and isinstance(game, RaceGame)
            else None,
            changes={key: now for key, now in view.items() if before.get(key, ...) != now},
            actors=state.actors,
            events=[game.catalogue().word(event, match.names) for event in events],
            # Whoever has the record has its secrets too.
            sketches=UNSET
            if game.has_screen
            else sketches(game, state, (), match.names, has_secret=False),
        )
        # A large pack in a long game could otherwise fill the memory.
        size += len(msgspec.json.encode(frame))
        if size > LARGEST_REPLAY_MB * 2**20:
            raise _too_long(step, say("replay_too_large", megabytes=LARGEST_REPLAY_MB))
        yield frame
        before = view


def _runs(moves: Sequence[Move]) -> Iterator[list[Move]]:
    """The set-up's moves, of which there may be none, and then each action with its chance."""
    run: list[Move] = []
    for move in moves:
        if move.seat is not None:
            yield run
            run = []
        run.append(move)
    yield run


def _too_long(step: int, why: Sentence) -> RecordError:
    return RecordError(say("bad_step", step=step, detail=why))
