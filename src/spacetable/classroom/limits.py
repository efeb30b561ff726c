"""How much a grown-up may bring. Each limit lies well above what a class uses."""

from spacetable.games.emotions import pack

LARGEST_SHEET_MB = 10
MOST_CARDS = pack.MOST_CARDS
MOST_OWN_EMOTIONS = 24
LONGEST_TEXT = pack.LONGEST_TEXT
"""Of a situation, a clue or a reason, in characters."""
LONGEST_EMOTION = pack.LONGEST_EMOTION

LARGEST_PHOTO_MB = 40
LARGEST_PHOTO_MEGAPIXELS = 120

MOST_DECKS = 100
MOST_PHOTOS = 2000
