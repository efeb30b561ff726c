"""What the explorer wears and carries, and all that follows from it."""

from spacetable.games.mars.decks import Decks

HOUR = 60
"""In minutes. One weight is an hour of air, so weights are reckoned in minutes too."""
STEP_MINUTES = 30
FILTERED_STEP_MINUTES = 20
CARRIED_BY_ARMS = 2
BUGGY_TRIPS = 3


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
        cards = sorted((decks.items[item] for item in items), key=lambda item: -item.weight)
        self.held = {*abilities, *(item.ability for item in cards if item.ability)}
        """Abilities from cards and from items, which count alike."""
        self.artifacts = sum(item.artifact for item in cards)
        self.has_buggy = decks.buggy in items

        powers = [decks.abilities[ability].power for ability in self.held]
        self.step_minutes = FILTERED_STEP_MINUTES if "filters" in powers else STEP_MINUTES
        self.free_places = CARRIED_BY_ARMS * ("arms" in powers) + self.has_buggy
        # Ruling: the heaviest items take the places on the arms and the buggy.
        self.weightless = [item.id for item in cards[: self.free_places] if item.weight]
        self.load_minutes = HOUR * sum(item.weight for item in cards[self.free_places :])
