"""What the explorer wears and carries, and all that follows from it."""

from functools import lru_cache
from operator import attrgetter

from spacetable.games.mars.decks import Decks

HOUR = 60
"""In minutes. One weight is an hour of air, so weights are reckoned in minutes too."""
STEP_MINUTES = 30
FILTERED_STEP_MINUTES = 20
CARRIED_BY_ARMS = 2
BUGGY_TRIPS = 3

_weight = attrgetter("weight")


class Gear:
    """Never changed, so that copies of a state can share it."""

    __slots__ = (
        "abilities",
        "artifacts",
        "free_places",
        "has_buggy",
        "held",
        "items",
        "load_minutes",
        "step_minutes",
        "weightless",
    )

    def __init__(self, decks: Decks, abilities: tuple[str, ...], items: tuple[str, ...]) -> None:
        self.abilities = abilities
        """The suit's own ability cards."""
        self.items = items
        self.held = set(abilities)
        """Abilities from cards and from items, which count alike."""
        self.artifacts = self.load_minutes = 0
        for item in items:
            card = decks.items[item]
            self.artifacts += card.artifact
            self.load_minutes += HOUR * card.weight
            if card.ability:
                self.held.add(card.ability)
        self.has_buggy = decks.buggy in items

        has_filters = not self.held.isdisjoint(decks.with_power["filters"])
        has_arms = not self.held.isdisjoint(decks.with_power["arms"])
        self.step_minutes = FILTERED_STEP_MINUTES if has_filters else STEP_MINUTES
        self.free_places = CARRIED_BY_ARMS * has_arms + self.has_buggy
        self.weightless: list[str] = []
        # Ruling: the heaviest items take the places on the arms and the buggy.
        if items and self.free_places:
            if len(items) > self.free_places:
                items = tuple(sorted(items, key=decks.weights.__getitem__, reverse=True))
            for item in items[: self.free_places]:
                if weight := decks.weights[item]:
                    self.weightless.append(item)
                    self.load_minutes -= HOUR * weight


@lru_cache(maxsize=4096)
def empty_handed(decks: Decks, abilities: tuple[str, ...]) -> Gear:
    return Gear(decks, abilities, ())


def needed_load_minutes(decks: Decks, gear: Gear, artifacts_needed: int) -> int:
    """The load with nothing but the lightest of the carried artifacts that a win needs."""
    cards = sorted(map(decks.items.__getitem__, gear.items), key=_weight)
    artifacts = tuple(card.id for card in cards if card.artifact)
    return Gear(decks, gear.abilities, artifacts[:artifacts_needed]).load_minutes
