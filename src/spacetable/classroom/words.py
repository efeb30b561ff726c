"""The classroom's messages."""

from spacetable.engine import Catalogue

say = Catalogue("spacetable.classroom").say
