"""Why a file cannot be made or opened."""

from spacetable.engine import Catalogue

say = Catalogue("spacetable.classroom.files").say
