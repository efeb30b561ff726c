"""Tracks as content, and what makes them playable."""

from typing import Annotated

from msgspec import Meta, Struct

from spacetable.engine import Catalogue, Pack, PackFault

say = Catalogue("spacetable.games.between_us").say

PLAIN, OOPS, SORRY = ".", "o", "s"
MOST_BLOCKS = 60
"""More would be too small on a phone, and slow to solve."""


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    trunk: str
    left: str
    right: str


class BetweenUsPack(Pack, frozen=True):
    tracks: Annotated[tuple[Track, ...], Meta(min_length=1, max_length=2)]

    def check(self) -> None:
        for index, track in enumerate(self.tracks):
            _check_track(f"tracks[{index}]", track)


def _check_track(field: str, track: Track) -> None:
    parts = {"trunk": track.trunk, "left": track.left, "right": track.right}
    for part, blocks in parts.items():
        if not blocks:
            raise PackFault(f"{field}.{part}", say("empty_part", part=part))
        for number, symbol in enumerate(blocks, start=1):
            if symbol not in (PLAIN, OOPS, SORRY):
                reason = say("unknown_symbol", symbol=symbol, number=number, part=part)
                raise PackFault(f"{field}.{part}", reason)
    if (count := sum(map(len, parts.values()))) > MOST_BLOCKS:
        raise PackFault(field, say("too_many_blocks", count=count, most=MOST_BLOCKS))
