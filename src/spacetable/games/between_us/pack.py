"""Tracks as content, and what makes them playable."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from spacetable.engine import Catalogue, Pack, PackFault

say = Catalogue("spacetable.games.between_us").say

PLAIN, OOPS, SORRY = ".", "o", "s"
MOST_BLOCKS = 60
"""More would be too small on a phone, and slow to solve."""


_SYMBOLS = 'A block is "." (plain), "o" (Oops) or "s" (Sorry).'
# It tells an editor what `check` refuses in better words.
Blocks: TypeAlias = Annotated[
    str, Meta(extra_json_schema={"pattern": f"^[{PLAIN}{OOPS}{SORRY}]+$"})
]


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    trunk: Annotated[Blocks, Meta(description=f"From the start to the intersection. {_SYMBOLS}")]
    left: Annotated[Blocks, Meta(description=f"The Shwuuus' branch, up to their goal. {_SYMBOLS}")]
    right: Annotated[Blocks, Meta(description=f"The Gloops' branch, up to their goal. {_SYMBOLS}")]


class BetweenUsPack(Pack, frozen=True):
    tracks: Annotated[
        tuple[Track, ...],
        Meta(
            min_length=1,
            max_length=3,
            description="The option `template` picks one, counting from 1.",
        ),
    ]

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
