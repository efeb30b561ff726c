"""Many games between bots, for designers and researchers."""

from spacetable.lab.plan import Plan
from spacetable.lab.round_robin import Ladder, ladder
from spacetable.lab.running import simulate
from spacetable.lab.summary import Study

__all__ = ["Ladder", "Plan", "Study", "ladder", "simulate"]
