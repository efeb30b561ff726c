"""The browser host's words. They replace a server's that have the same key."""

from spacetable.engine import Catalogue

CATALOGUE = Catalogue("spacetable.browser")
say = CATALOGUE.say
