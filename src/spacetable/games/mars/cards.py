"""The four kinds of card, as a pack holds them."""

from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

# Longer texts would not fit a card on a phone.
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Text: TypeAlias = Annotated[str, Meta(max_length=240)]
Effects: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=6)]
Power: TypeAlias = Literal["arms", "filters"]


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    name: Name
    picture: str | None = None
    """The id of the built-in card whose picture this one borrows."""

    @property
    def shows(self) -> str:
        return self.picture or self.id


class Tile(Card, frozen=True, kw_only=True):
    shape: str
    ship: bool = False


class Ability(Card, frozen=True, kw_only=True):
    text: Text = ""
    power: Power | None = None


class Item(Card, frozen=True, kw_only=True):
    text: Text = ""
    weight: Annotated[int, Meta(ge=0, le=20)]
    artifact: bool = False
    buggy: bool = False
    ability: str | None = None
    use: Effects = ()
    """What it does when it is used, after which it is discarded."""


class Branch(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One of the ways in which an event can turn out."""

    text: Text
    effects: Effects = ()


class AbilityBranch(Branch, frozen=True, kw_only=True):
    ability: str
    star: bool = False


class Event(Card, frozen=True, kw_only=True):
    text: Text
    plain: Branch
    outcomes: Annotated[tuple[AbilityBranch, ...], Meta(max_length=3)] = ()

    def branch(self, ability: str) -> Branch:
        """The outcome of `ability`, or the plain one for ""."""
        return next((one for one in self.outcomes if one.ability == ability), self.plain)

    def outcomes_open_to(self, abilities: Collection[str]) -> list[str]:
        """Those of `abilities` whose outcome may apply, or "" for the plain one. A star must."""
        held = []
        for branch in self.outcomes:
            if branch.ability in abilities:
                if branch.star:
                    return [branch.ability]
                held.append(branch.ability)
        return held or [""]
