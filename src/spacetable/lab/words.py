"""The lab's words."""

from spacetable.engine import Catalogue

say = Catalogue("spacetable.engine", "spacetable.lab").say
