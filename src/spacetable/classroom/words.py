"""The classroom's messages."""

from spacetable.engine import Catalogue

CATALOGUE = Catalogue("spacetable.classroom")
say = CATALOGUE.say
