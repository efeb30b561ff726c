"""The lab's words."""

from spacetable.engine import Catalogue

CATALOGUE = Catalogue("spacetable.engine", "spacetable.lab")
say = CATALOGUE.say
