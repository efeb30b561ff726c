"""The tools of a grown-up who runs Mission: Emotions!: decks, photos and notes, under a key."""
