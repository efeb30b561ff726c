"""Legal actions, as a screen needs them."""

from collections.abc import Sequence
from typing import Self

from msgspec import UNSET, Struct, UnsetType

from spacetable.engine.wording import Catalogue, Message, Params, Sentence

LONGEST_ACTION = 200
"""In characters. A table takes none that is longer."""


class Offer(Struct, frozen=True):
    """What to call an action, what to pick up and where to put it."""

    action: str
    label: Message
    piece: str
    target: str | None = None
    warning: Message | None = None
    """Why the player should be asked twice."""


class SeatOffer(Struct, frozen=True):
    """An offer in words."""

    seat: int
    action: str
    label: str
    key: str
    params: Params
    piece: str
    target: str | None
    warning: str | None
    """Why the player should be asked twice."""
    catalogue: str
    names: tuple[str, ...] | UnsetType = UNSET
    warning_sentence: Sentence | UnsetType = UNSET

    @classmethod
    def of(cls, offer: Offer, seat: int, catalogue: Catalogue, names: Sequence[str]) -> Self:
        label = catalogue.word(offer.label, names)
        warning = catalogue.word(offer.warning, names) if offer.warning else None
        return cls(
            seat=seat,
            action=offer.action,
            label=label.message,
            key=label.key,
            params=label.params,
            piece=offer.piece,
            target=offer.target,
            warning=warning.message if warning else None,
            catalogue=label.catalogue,
            names=label.names or UNSET,
            warning_sentence=warning or UNSET,
        )
