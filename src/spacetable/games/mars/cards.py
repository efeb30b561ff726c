"""The four kinds of card, as a pack holds them."""

from collections.abc import Collection
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from spacetable.engine.content import CARD_ID
from spacetable.games.mars.effects import EFFECT_SCHEMA
from spacetable.games.mars.grid import TURNINGS

# Longer texts would not fit a card on a phone.
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Text: TypeAlias = Annotated[str, Meta(max_length=240)]
Effects: TypeAlias = Annotated[
    tuple[Annotated[str, Meta(extra_json_schema=EFFECT_SCHEMA)], ...], Meta(max_length=6)
]
Power: TypeAlias = Literal["arms", "filters"]


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    id: Annotated[
        str,
        Meta(
            description="What actions call the card: small letters, digits and hyphens.",
            extra_json_schema={"pattern": f"^{CARD_ID.pattern}$"},
        ),
    ]
    name: Annotated[Name, Meta(description="What players call the card.")]
    picture: Annotated[
        str | None, Meta(description="The id of the built-in card whose picture this one borrows.")
    ] = None

    @property
    def shows(self) -> str:
        return self.picture or self.id


class Tile(Card, frozen=True, kw_only=True):
    shape: Annotated[
        str, Meta(description="How its paths run.", extra_json_schema={"enum": list(TURNINGS)})
    ]
    ship: Annotated[bool, Meta(description="True on exactly one tile, which is the goal.")] = False


class Ability(Card, frozen=True, kw_only=True):
    text: Annotated[Text, Meta(description="A line about it.")] = ""
    power: Annotated[
        Power | None,
        Meta(description="Arms carry two items for free. Filters make each step cheaper."),
    ] = None


class Item(Card, frozen=True, kw_only=True):
    text: Annotated[Text, Meta(description="A line about it.")] = ""
    weight: Annotated[int, Meta(ge=0, le=20, description="Each 1 displaces 60 minutes of air.")]
    artifact: Annotated[bool, Meta(description="Whether bringing it home wins.")] = False
    worth: Annotated[
        int, Meta(ge=0, le=99, description="What an artifact adds to the score of a win.")
    ] = 0
    buggy: Annotated[bool, Meta(description="True on one item at most, which weighs 0.")] = False
    ability: Annotated[
        str | None, Meta(description="The id of an ability that it gives while it is carried.")
    ] = None
    use: Annotated[
        Effects, Meta(description="What it does when it is used, after which it is discarded.")
    ] = ()


class Branch(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One of the ways in which an event can turn out."""

    text: Annotated[Text, Meta(description="What happens, as a story.")]
    effects: Annotated[Effects, Meta(description="What happens, in this order.")] = ()


class AbilityBranch(Branch, frozen=True, kw_only=True):
    ability: Annotated[str, Meta(description="The id of the ability that opens this outcome.")]
    star: Annotated[
        bool, Meta(description="Whoever has the ability must take this outcome. One to a card.")
    ] = False
    offer: Annotated[
        bool, Meta(description="Whoever has the ability may take the plain outcome instead.")
    ] = False


class Event(Card, frozen=True, kw_only=True):
    text: Annotated[Text, Meta(description="The scene.")]
    plain: Annotated[Branch, Meta(description="The outcome that needs no ability.")]
    outcomes: Annotated[
        tuple[AbilityBranch, ...], Meta(max_length=3, description="Those that abilities open.")
    ] = ()

    def branch(self, ability: str) -> Branch:
        """The outcome of `ability`, or the plain one for ""."""
        return next((one for one in self.outcomes if one.ability == ability), self.plain)

    def outcomes_open_to(self, abilities: Collection[str]) -> list[str]:
        """Those of `abilities` whose outcome may apply, and "" if the plain one may.

        A star must be taken. Ruling: the plain outcome may be taken in place of an offer.
        """
        held, may_decline = [], False
        for branch in self.outcomes:
            if branch.ability in abilities:
                if branch.star:
                    return [branch.ability]
                held.append(branch.ability)
                may_decline |= branch.offer
        return [*held, ""] if may_decline or not held else held
