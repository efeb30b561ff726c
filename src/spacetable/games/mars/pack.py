"""The tiles and cards as content, and what makes them playable."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta

from spacetable.engine import Catalogue, Pack, PackFault
from spacetable.engine.content import CARD_ID, built_in_file
from spacetable.games.mars.cards import Ability, Card, Event, Item, Tile
from spacetable.games.mars.effects import SPELLINGS, Kind, read_effect
from spacetable.games.mars.grid import TURNINGS

say = Catalogue("spacetable.games.mars").say

STARTING_ABILITIES = 3
MOST_ARTIFACTS_NEEDED = 3
ARTIFACTS_IN_THE_RUINS = 3


class MarsPack(Pack, frozen=True):
    tiles: Annotated[
        tuple[Tile, ...], Meta(min_length=2, max_length=100, description="The places of the map.")
    ]
    abilities: Annotated[
        tuple[Ability, ...],
        Meta(min_length=STARTING_ABILITIES, max_length=100, description="A suit gets three."),
    ]
    items: Annotated[
        tuple[Item, ...], Meta(max_length=100, description="At least three must be artifacts.")
    ]
    events: Annotated[
        tuple[Event, ...],
        Meta(min_length=1, max_length=200, description="One is drawn after every move."),
    ]

    def check(self) -> None:
        for deck in ("tiles", "abilities", "items", "events"):
            _check_deck(deck, getattr(self, deck))
        self._check_tiles()
        self._check_items()
        self._check_outcomes()
        self._check_effects()

    def _check_tiles(self) -> None:
        for index, tile in enumerate(self.tiles):
            if tile.shape not in TURNINGS:
                reason = say("unknown_shape", shape=tile.shape, choices=list(TURNINGS))
                raise PackFault(f"tiles[{index}].shape", reason)
        ships = [index for index, tile in enumerate(self.tiles) if tile.ship]
        if not ships:
            raise PackFault("tiles", say("no_ship"))
        if ships[1:]:
            raise PackFault(f"tiles[{ships[1]}].ship", say("second_ship"))

    def _check_items(self) -> None:
        for index, item in enumerate(self.items):
            if item.ability is not None:
                self._require_ability(f"items[{index}].ability", item.ability)
            if item.buggy and any(other.buggy for other in self.items[:index]):
                raise PackFault(f"items[{index}].buggy", say("second_buggy"))
            if item.buggy and item.weight:
                raise PackFault(f"items[{index}].weight", say("heavy_buggy"))
            if item.worth and not item.artifact:
                raise PackFault(f"items[{index}].worth", say("worth_of_no_artifact"))
        least = max(MOST_ARTIFACTS_NEEDED, ARTIFACTS_IN_THE_RUINS)
        if sum(item.artifact for item in self.items) < least:
            raise PackFault("items", say("few_artifacts", least=least))

    def _check_outcomes(self) -> None:
        for index, event in enumerate(self.events):
            for place, branch in enumerate(event.outcomes):
                field, earlier = f"events[{index}].outcomes[{place}]", event.outcomes[:place]
                self._require_ability(f"{field}.ability", branch.ability)
                if any(other.ability == branch.ability for other in earlier):
                    raise PackFault(f"{field}.ability", say("ability_twice", id=branch.ability))
                if branch.star and any(other.star for other in earlier):
                    raise PackFault(f"{field}.star", say("second_star"))
                if branch.star and branch.offer:
                    raise PackFault(f"{field}.offer", say("starred_offer"))

    def _check_effects(self) -> None:
        items_can_be_found = False
        for field, texts in self._effects_by_field():
            for place, text in enumerate(texts):
                effect = read_effect(text)
                if effect is None:
                    reason = say("unknown_effect", effect=text, choices=SPELLINGS)
                    raise PackFault(f"{field}[{place}]", reason)
                if effect.kind is Kind.DISCARD_ABILITY:
                    self._require_ability(f"{field}[{place}]", effect.ability)
                items_can_be_found |= effect.kind is Kind.DRAW_ITEM and field.startswith("events")
        if not items_can_be_found:
            raise PackFault("events", say("no_item_drawn"))

    def _effects_by_field(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for index, item in enumerate(self.items):
            yield f"items[{index}].use", item.use
        for index, event in enumerate(self.events):
            yield f"events[{index}].plain.effects", event.plain.effects
            for place, branch in enumerate(event.outcomes):
                yield f"events[{index}].outcomes[{place}].effects", branch.effects

    def _require_ability(self, field: str, ability: str) -> None:
        choices = [known.id for known in self.abilities]
        if ability not in choices:
            raise PackFault(field, say("unknown_ability", id=ability, choices=choices))


def _check_deck(deck: str, cards: Sequence[Card]) -> None:
    seen = set()
    for index, card in enumerate(cards):
        if not CARD_ID.fullmatch(card.id):
            raise PackFault(f"{deck}[{index}].id", say("bad_id"))
        if card.id in seen:
            raise PackFault(f"{deck}[{index}].id", say("id_twice"))
        seen.add(card.id)
        if card.name.isspace():
            raise PackFault(f"{deck}[{index}].name", say("blank_name"))
        if card.picture is not None and card.picture not in _pictures(deck):
            reason = say("unknown_picture", picture=card.picture, choices=_pictures(deck))
            raise PackFault(f"{deck}[{index}].picture", reason)


@cache
def _pictures(deck: str) -> list[str]:
    return [
        card["id"] for card in tomllib.loads(built_in_file(__package__).read_text("utf-8"))[deck]
    ]
