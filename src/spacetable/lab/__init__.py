"""Many games between bots, for designers and researchers."""

from spacetable.lab.plan import Plan
from spacetable.lab.running import simulate
from spacetable.lab.summary import Study

__all__ = ["Plan", "Study", "simulate"]
