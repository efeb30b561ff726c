"""The position as text: the trunk, and the two branches that leave it."""

from collections.abc import Iterator, Sequence
from functools import partial

from spacetable.engine import Catalogue
from spacetable.games.between_us.view import BetweenUsView


def sketch(view: BetweenUsView, names: Sequence[str], catalogue: Catalogue) -> str:
    word = partial(catalogue.text, names)
    track, fork = view.track, len(view.track.trunk)
    lines = [
        word("sketch.trunk", blocks=" ".join(_blocks(view, ">" + track.trunk, 0, None))),
        word("sketch.left", blocks=" ".join(_blocks(view, track.left, fork + 1, "shwuuu"))),
        word("sketch.right", blocks=" ".join(_blocks(view, track.right, fork + 1, "gloop"))),
        word("sketch.key"),
    ]
    for seat, traveller in enumerate(view.travellers):
        side = int(traveller.side == "gloop")
        lines.append(
            word("sketch.traveller", number=seat + 1, seat=seat, side=side, needed=traveller.needed)
        )
    return "\n".join(lines)


def _blocks(view: BetweenUsView, symbols: str, first: int, side: str | None) -> Iterator[str]:
    for position, symbol in enumerate(symbols, start=first):
        here = "".join(
            str(seat + 1)
            for seat, traveller in enumerate(view.travellers)
            if traveller.position == position and side in (None, traveller.side)
        )
        yield f"{symbol}[{here}]" if here else symbol
