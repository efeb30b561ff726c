"""A track with its options: where a walk ends, and what the block there does.

Blocks go one at a time from the end of one branch to the end of the other. So the left branch and
the right one reversed always form the same `chain`, and only the `split` between them moves.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from spacetable.engine import Chance, Options
from spacetable.games.between_us.pack import OOPS, PLAIN, SORRY, Track

Dice: TypeAlias = tuple[int, int]

GLOOP_PUSH = 5


class Side(IntEnum):
    SHWUUU = 0
    GLOOP = 1


SIDES = SHWUUU, GLOOP = Side.SHWUUU, Side.GLOOP


class BetweenUsOptions(Options, frozen=True):
    template: Literal[1, 2, 3] = 1
    dice: Literal[10, 6] = 10
    overshoot: Literal["wrap", "stop"] = "wrap"
    push: Literal["rival", "printed"] = "rival"


class Penalty(NamedTuple):
    steps_back: int = 0
    blocks_given: int = 0


@dataclass(frozen=True)
class Course:
    track: Track
    options: BetweenUsOptions

    @cached_property
    def chain(self) -> str:
        return self.track.left + self.track.right[::-1]

    @cached_property
    def faces(self) -> range:
        """Ruling: the dice show 0 to 9, since the rulebook speaks of two 9s and charts a 0."""
        return range(10) if self.options.dice == 10 else range(1, 7)

    @cached_property
    def die(self) -> list[Chance]:
        return [(f"die {face}", 1) for face in self.faces]

    @cached_property
    def paths(self) -> tuple[str, str]:
        """Each side's symbols by position, from the start to as far as its goal could ever be."""
        trunk = PLAIN + self.track.trunk
        return trunk + self.chain, trunk + self.chain[::-1]

    @cached_property
    def pushed_by_shwuuus(self) -> Side:
        """Ruling: the printed "Shwuuu" reads as a slip for "Gloop"."""
        return Side.GLOOP if self.options.push == "rival" else Side.SHWUUU

    def goal(self, side: Side, split: int) -> int:
        return len(self.track.trunk) + (len(self.chain) - split if side else split)

    def walk_end(self, position: int, steps: int, goal: int) -> int:
        """Ruling: past the goal, one walks on from the start, which costs a step."""
        if position + steps > goal and self.options.overshoot == "stop":
            return 0
        return (position + steps) % (goal + 1)

    def symbol(self, side: Side, position: int) -> str:
        return self.paths[side][position]

    def split_after_giving(self, side: Side, split: int, blocks: int, leader: int) -> int:
        """Ruling: a branch keeps at least one block, and one beyond its side's `leader`."""
        spare = self.goal(side, split) - max(leader, len(self.track.trunk)) - 1
        return split + min(blocks, spare) * (1 if side else -1)


def penalty(side: Side, symbol: str, dice: Dice) -> Penalty:
    """Both charts are half the number, rounded up. The dice count as rolled."""
    if symbol == OOPS and side is SHWUUU:
        return Penalty(steps_back=(max(dice) + 1) // 2)
    if symbol == SORRY and side is SHWUUU:
        return Penalty(blocks_given=3 if dice == (9, 9) else 2)
    if symbol == OOPS:
        return Penalty(blocks_given=5 if dice[0] == dice[1] else 3)
    if symbol == SORRY:
        return Penalty(steps_back=(sum(dice) + 1) // 2)
    return Penalty()
