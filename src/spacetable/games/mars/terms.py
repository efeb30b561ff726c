"""What an outcome would give and take in this position, so that it is known before it is chosen.

Its effects are tried on a copy. Nothing is told that depends on a draw, or on a later choice.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, TypeAlias

from msgspec import Struct

from spacetable.engine import Message
from spacetable.games.mars.consequences import CONSEQUENCES
from spacetable.games.mars.effects import Effect, Kind
from spacetable.games.mars.expedition import LEAST_AIR_MINUTES, Expedition, Phase
from spacetable.games.mars.gear import needed_load_minutes

Tone: TypeAlias = Literal["gain", "price", "danger", "idle"]

_GAINS = frozenset(
    {
        Kind.DRAW_ITEM,
        Kind.PLACE_TILE,
        Kind.PLACE_AND_MOVE,
        Kind.FILL_SIDES,
        Kind.GAIN_AIR,
        Kind.MOVE_TWO,
        Kind.FREE_TURN,
    }
)
_COUNTED = ("effect.draw_item", "effect.place_tile")
_MOVES = frozenset({Kind.PLACE_AND_MOVE, Kind.MOVE_ONE, Kind.MOVE_TWO, Kind.REARRANGE})
_LAYING = frozenset(
    {Phase.DRAWING_TILE, Phase.PLACING, Phase.TURNING, Phase.SPINNING, Phase.SCATTERING}
)


class MarsTerm(Struct, frozen=True):
    """One thing that an outcome gives, takes, or would fail to do."""

    tone: Tone
    """A danger is a price that may cost the game."""
    words: Message
    deck: Literal["effects", "items", "abilities", "tiles"]
    picture: str
    """From that deck."""


def terms_of(state: Expedition, ability: str) -> list[MarsTerm]:
    """Of the drawn event's outcome for `ability`, or of its plain one for ""."""
    trial = _Trial(state)
    effects = state.decks.effects[state.event or "", ability]
    terms: list[MarsTerm] = []
    for term, repeats in groupby(term for effect in effects for term in trial.terms(effect)):
        count = len([*repeats])
        if count > 1 and term.words.key in _COUNTED:
            terms.append(_term(term.tone, f"term.{term.picture}", term.picture, count=count))
        else:
            terms += [term] * (1 if term.tone == "idle" else count)
    return terms or [_term("idle", "effect.nothing", "nothing")]


def _term(tone: Tone, key: str, picture: str, **params: object) -> MarsTerm:
    return MarsTerm(tone, Message(key, params), "effects", picture)


class _Trial:
    def __init__(self, state: Expedition) -> None:
        self._needed = state.artifacts_needed
        self._state = state.trial()
        # So that the next turn does not follow an effect.
        self._state.stage = Phase.MOVING
        self._has_drawn = self._has_picked = self._has_moved = self._has_filled = False

    def terms(self, effect: Effect) -> Iterator[MarsTerm]:
        state = self._state
        if state.air_minutes < LEAST_AIR_MINUTES:
            return
        before, events = state.copy(), list[Message]()
        phase = CONSEQUENCES[effect.kind](state, effect, events)
        if idle := self._idle(effect, before, {event.key for event in events}):
            yield _term("idle", f"term.{idle}", effect.kind)
            return
        yield from self._direct(effect, before)
        self._finish(effect, phase)
        yield from self._indirect(effect, before)

    def _idle(self, effect: Effect, before: Expedition, told: set[str]) -> str | None:
        """Why the effect is sure to do nothing."""
        is_sure = {
            "nothing_to_lose": not self._has_drawn,
            "no_item_left": not self._has_picked,
            "no_room": not self._has_moved,
            "no_way": not (self._has_moved or self._has_filled),
        }
        if effect.kind is Kind.DISCARD_ABILITY and "lost_ability" not in told:
            return "no_ability_lost"
        if effect.kind is Kind.GAIN_AIR and self._state.air_minutes == before.air_minutes:
            return "tank_is_full"
        return next((key for key in told if is_sure.get(key)), None)

    def _direct(self, effect: Effect, before: Expedition) -> Iterator[MarsTerm]:
        kind, step_minutes = effect.kind, before.gear.step_minutes
        tone: Tone = "gain" if kind in _GAINS else "price"
        match kind:
            case Kind.DISCARD_ONE | Kind.DISCARD_ALL:
                yield self._loss(kind, before)
            case Kind.DISCARD_ABILITY:
                card = before.decks.abilities[effect.ability]
                words = Message(f"effect.{kind}", {"ability": card.name})
                yield MarsTerm(tone, words, "abilities", card.shows)
            case Kind.GAIN_AIR | Kind.LOSE_AIR:
                minutes = abs(self._state.air_minutes - before.air_minutes)
                yield _term(tone, f"effect.{kind}", kind, minutes=minutes)
            case _:
                yield _term(tone, f"effect.{kind}", kind)
        if kind in (Kind.MOVE_ONE, Kind.PLACE_AND_MOVE, Kind.RETREAT):
            yield _term("price", "term.step", Kind.LOSE_AIR, minutes=step_minutes)

    def _loss(self, kind: Kind, before: Expedition) -> MarsTerm:
        gear = before.gear
        if self._has_drawn or self._has_picked:
            return _term("price", f"effect.{kind}", kind)
        if len(gear.items) == 1:
            return self._about_item("lose", gear.items[0], is_needed=bool(gear.artifacts))
        if kind is Kind.DISCARD_ALL:
            if gear.artifacts:
                return _term("danger", "term.lose_all_artifacts", kind, count=gear.artifacts)
            return _term("price", f"effect.{kind}", kind)
        if len(gear.items) == gear.artifacts:
            tone: Tone = "danger" if gear.artifacts <= self._needed else "price"
            return _term(tone, "term.lose_an_artifact", kind)
        return _term("price", "term.lose_any", kind)

    def _about_item(self, verb: str, item: str, *, is_needed: bool) -> MarsTerm:
        card = self._state.decks.items[item]
        key = f"term.{verb}_only_artifact" if is_needed else f"term.{verb}_item"
        words = Message(key, {"name": card.name})
        return MarsTerm("danger" if is_needed else "price", words, "items", card.shows)

    def _finish(self, effect: Effect, phase: Phase | None) -> None:
        """Any tiles are laid somehow, since the sides that they take are closed to later ones."""
        state = self._state
        self._has_moved |= effect.kind in _MOVES
        self._has_filled |= effect.kind is Kind.FILL_SIDES
        self._has_drawn |= phase is Phase.DRAWING_ITEM
        if phase is Phase.DISCARDING and state.gear.items[1:]:
            self._has_picked = True
        elif phase is Phase.DISCARDING:
            state.discard(state.gear.items[0])
        elif phase is Phase.SHOVED:
            state.use_air(state.shove_minutes)
        elif phase is Phase.DRAWING_TILE:
            state.phase, state.actors = phase, ()
            while state.phase in _LAYING:
                state.apply_first()
        state.todo = ()

    def _indirect(self, effect: Effect, before: Expedition) -> Iterator[MarsTerm]:
        """What follows from the effect, although the card does not say so."""
        state, ship = self._state, before.decks.ship
        if state.air_minutes < LEAST_AIR_MINUTES:
            yield _term("danger", "term.fatal", Kind.LOSE_AIR)
            return
        is_ship_lost = ship in state.terrain.stack and ship not in before.terrain.stack
        if is_ship_lost and effect.kind is not Kind.REARRANGE and not self._has_moved:
            picture = state.decks.tiles[ship].shows
            yield MarsTerm("danger", Message("term.lose_ship"), "tiles", picture)
        if state.excess_minutes:
            yield self._overload()
            state.limit_minutes = state.gear.load_minutes
        state.may_vent = True

    def _overload(self) -> MarsTerm:
        state, gear = self._state, self._state.gear
        if self._has_picked:
            return _term("price", "term.may_overload", "overload")
        if state.may_vent:
            return _term("price", "term.overload", "overload")
        if needed_load_minutes(state.decks, gear, self._needed) > state.limit_minutes:
            if gear.artifacts > 1:
                return _term("danger", "term.drop_an_artifact", "overload")
            artifact = next(item for item in gear.items if state.decks.items[item].artifact)
            return self._about_item("drop", artifact, is_needed=True)
        if len(gear.items) == 1:
            return self._about_item("drop", gear.items[0], is_needed=False)
        return _term("price", "term.drop_any", "overload")
