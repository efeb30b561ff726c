"""What cards do, counted up: one card's effects, and the average of the events still to come."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from spacetable.games.mars.decks import Decks
from spacetable.games.mars.effects import Kind, read_effects


class Gains(NamedTuple):
    hours_gained: float
    items_found: float
    tiles_placed: float
    fills: float
    free_turns: float
    free_moves: float
    missed_moves: float
    """A boon of sorts, since it brings an event that costs no air."""


class Losses(NamedTuple):
    loses_an_hour: float
    loses_two_hours: float
    loses_an_item: float
    loses_all_items: float
    loses_the_map: float
    shoves: float
    shoves_onward: float
    retreats: float
    loses_an_ability: float


_USUAL_MINUTES: tuple[float, ...] = (
    *Gains(55, 45, 20, 45, 45, 10, 15),
    *Losses(-60, -60, -50, -100, -90, -30, -10, -35, -30),
)
"""Roughly what one of each is worth, in air."""


@lru_cache(maxsize=1024)
def tally(texts: tuple[str, ...]) -> tuple[Gains, Losses]:
    effects = read_effects(texts)
    count = Counter(effect.kind for effect in effects)
    hours_lost = sum(effect.hours for effect in effects if effect.kind is Kind.LOSE_AIR)
    gains = Gains(
        hours_gained=sum(effect.hours for effect in effects if effect.kind is Kind.GAIN_AIR),
        items_found=count[Kind.DRAW_ITEM],
        tiles_placed=count[Kind.PLACE_TILE],
        fills=Kind.FILL_SIDES in count,
        free_turns=Kind.FREE_TURN in count,
        free_moves=count[Kind.MOVE_TWO],
        missed_moves=Kind.SKIP_MOVE in count,
    )
    losses = Losses(
        loses_an_hour=hours_lost >= 1,
        loses_two_hours=hours_lost >= 2,
        loses_an_item=count[Kind.DISCARD_ONE],
        loses_all_items=Kind.DISCARD_ALL in count,
        loses_the_map=Kind.RETURN_TILES in count or Kind.REARRANGE in count,
        shoves=count[Kind.MOVE_ONE],
        shoves_onward=count[Kind.PLACE_AND_MOVE],
        retreats=Kind.RETREAT in count,
        loses_an_ability=Kind.DISCARD_ABILITY in count,
    )
    return gains, losses


@lru_cache(maxsize=512)
def forecast(
    decks: Decks, abilities: frozenset[str], deck: tuple[str, ...]
) -> tuple[Gains, Losses]:
    """What the average event of `deck` does to an explorer who has `abilities`."""
    tallies = _tallies(decks, abilities)
    means = [sum(column) / len(deck) for column in zip(*map(tallies.get, deck), strict=True)]
    gains = len(Gains._fields)
    return Gains(*means[:gains]), Losses(*means[gains:])


@lru_cache(maxsize=128)
def _tallies(decks: Decks, abilities: frozenset[str]) -> dict[str, tuple[float, ...]]:
    """An event with a choice of outcomes counts as the one that is usually best."""
    tallies: dict[str, tuple[float, ...]] = {}
    for event in decks.events.values():
        branches = map(event.branch, event.outcomes_open_to(abilities))
        counted = (tally(branch.effects) for branch in branches)
        tallies[event.id] = max(((*gains, *losses) for gains, losses in counted), key=_usual_worth)
    return tallies


def _usual_worth(counts: tuple[float, ...]) -> float:
    return sum(count * minutes for count, minutes in zip(counts, _USUAL_MINUTES, strict=True))
