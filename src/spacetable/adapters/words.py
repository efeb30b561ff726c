"""The adapters' messages."""

from spacetable.engine import Catalogue

say = Catalogue("spacetable.adapters").say
