"""The server's messages."""

from spacetable.engine import Catalogue

say = Catalogue("spacetable.server").say
