"""Legal actions, as a screen needs them."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from spacetable.engine.wording import Catalogue, Message, Params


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
    warning: str | None = None
    """Why the player should be asked twice."""

    @classmethod
    def of(cls, offer: Offer, seat: int, catalogue: Catalogue, names: Sequence[str]) -> Self:
        label = catalogue.word(offer.label, names)
        return cls(
            seat=seat,
            action=offer.action,
            label=label.message,
            key=label.key,
            params=label.params,
            piece=offer.piece,
            target=offer.target,
            warning=catalogue.word(offer.warning).message if offer.warning else None,
        )
