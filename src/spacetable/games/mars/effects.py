"""The effects that cards combine, and how a pack spells them."""

from enum import StrEnum, auto
from functools import lru_cache

from msgspec import Struct


class Kind(StrEnum):
    DISCARD_ALL = auto()
    DISCARD_ONE = auto()
    DISCARD_ABILITY = auto()
    DRAW_ITEM = auto()
    PLACE_TILE = auto()
    PLACE_AND_MOVE = auto()
    FILL_SIDES = auto()
    GAIN_AIR = auto()
    LOSE_AIR = auto()
    MOVE_TWO = auto()
    MOVE_ONE = auto()
    FREE_TURN = auto()
    RETURN_TILES = auto()
    REARRANGE = auto()
    RETREAT = auto()
    SKIP_MOVE = auto()

    # What is left of an effect that is half done. No card has these.
    MOVE_FREE = auto()
    SCATTER = auto()


class Effect(Struct, frozen=True):
    kind: Kind
    hours: int = 0
    ability: str = ""


_PLAIN = {
    "discard all items": Kind.DISCARD_ALL,
    "discard an item": Kind.DISCARD_ONE,
    "draw an item": Kind.DRAW_ITEM,
    "place a tile": Kind.PLACE_TILE,
    "place a tile and move": Kind.PLACE_AND_MOVE,
    "fill every side": Kind.FILL_SIDES,
    "move two free": Kind.MOVE_TWO,
    "move one": Kind.MOVE_ONE,
    "free turn": Kind.FREE_TURN,
    "return tiles": Kind.RETURN_TILES,
    "rearrange tiles": Kind.REARRANGE,
    "retreat": Kind.RETREAT,
    "skip move": Kind.SKIP_MOVE,
}
_SPELLED = {
    **{words: Effect(kind) for words, kind in _PLAIN.items()},
    **{f"gain air {hours}": Effect(Kind.GAIN_AIR, hours) for hours in range(1, 10)},
    **{f"lose air {hours}": Effect(Kind.LOSE_AIR, hours) for hours in (1, 2)},
}
_DISCARD_ABILITY = "discard ability "

SPELLINGS = [*_PLAIN, "gain air 1 (to 9)", "lose air 1 (or 2)", f"{_DISCARD_ABILITY}ID"]
EFFECT_SCHEMA = {"anyOf": [{"enum": list(_SPELLED)}, {"pattern": f"^{_DISCARD_ABILITY}."}]}
"""For an editor, which can then complete an effect as it is typed."""


def read_effect(text: str) -> Effect | None:
    """The effect that `text` spells, in any letter case and spacing."""
    words = " ".join(text.lower().split())
    if words.startswith(_DISCARD_ABILITY):
        return Effect(Kind.DISCARD_ABILITY, ability=words.removeprefix(_DISCARD_ABILITY))
    return _SPELLED.get(words)


@lru_cache(maxsize=1024)
def read_effects(texts: tuple[str, ...]) -> tuple[Effect, ...]:
    """The effects of a card whose pack has been checked."""
    return tuple(effect for text in texts if (effect := read_effect(text)))
