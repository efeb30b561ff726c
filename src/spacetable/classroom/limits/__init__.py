"""How much a grown-up may bring, and the words for too much. A class uses far less."""

from spacetable.engine import Catalogue, SpacetableError
from spacetable.games.emotions import materials, pack

MOST_CARDS = pack.MOST_CARDS
MOST_OWN_EMOTIONS = 24
LONGEST_TEXT = pack.LONGEST_TEXT
"""Of a situation, a clue or a reason, in characters."""
LONGEST_EMOTION = pack.LONGEST_EMOTION
LONGEST_DECK_NAME = 80
LARGEST_DECK_MB = 8
"""As JSON. Its export must fit in a spreadsheet, and the deck with its moves in a record."""
LARGEST_SHEET_MB = 10

LARGEST_PHOTO_MB = 40
LARGEST_JPEG_MEGAPIXELS = 120
LARGEST_PHOTO_MEGAPIXELS = 50
"""Of the other formats, which cannot be shrunk until they have been decoded whole."""
PHOTO_SIDE_PX = 1200
"""A photo's longer side is shrunk to this."""

LONGEST_RECORDING_SECONDS = 30
LARGEST_RECORDING_MB = 3

LARGEST_DECK_FILE_MB = 300
LARGEST_BACKUP_MB = 600
"""Of a locker or a device. A photo or a five-second recording takes about 0.2 MB."""
LARGEST_TEXTS_MB = 64
"""Of the cards and notes in a locker's backup, which are read into memory whole."""
ALL_MEDIA_MB = LARGEST_BACKUP_MB - LARGEST_TEXTS_MB - 6
"""In one locker, so that its backup has room for them, with their entries in the ZIP file."""
ALL_DECKS_MB = LARGEST_TEXTS_MB // 2
"""As JSON, in one locker. The rest of a backup's text is for notes."""

FILE_SECONDS = 30
FILE_MEMORY_MB = 640
"""What the reading of one spreadsheet or photo may take."""

MOST_DECKS = 100
MOST_PHOTOS = 2000
MOST_RECORDINGS = 2000
MOST_CHILDREN = 1000
MOST_IN_A_LESSON = materials.MOST_CHILDREN
MOST_GROUPS_A_CHILD = 20
LONGEST_COMMENT = 600
"""So that a report fits on one page."""

say = Catalogue("spacetable.classroom.limits").say


class OverLimit(SpacetableError):
    """A deck or a file that is past one of these limits."""
