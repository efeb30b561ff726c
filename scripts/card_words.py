"""Write the built-in cards' English as catalogues, for translators: python -m scripts.card_words

The packs are the source. The client shows a card's translation only while its text is still this.
"""

import json
from collections.abc import Iterator

import spacetable
from scripts.environment import ROOT
from spacetable.games.emotions.pack import EmotionsPack
from spacetable.games.mars.pack import MarsPack

CATALOGUE = "web/src/games/{game}/cards/en.json"


def mars(pack: MarsPack) -> Iterator[tuple[str, str]]:
    for deck in ("tiles", "abilities", "items", "events"):
        for card in getattr(pack, deck):
            yield f"{deck}.{card.id}.name", card.name
            if deck != "tiles":
                yield f"{deck}.{card.id}.text", card.text
            if deck == "events":
                yield f"{deck}.{card.id}.plain", card.plain.text
                yield from ((f"{deck}.{card.id}.{one.ability}", one.text) for one in card.outcomes)


def emotions(pack: EmotionsPack) -> Iterator[tuple[str, str]]:
    for card in pack.cards:
        for field in ("situation", "clue", "why"):
            yield f"cards.{card.id}.{field}", getattr(card, field)
    yield from ((f"finales.{card.id}.text", card.text) for card in pack.finales)


def catalogues() -> dict[str, dict[str, str]]:
    """By their paths."""
    return {
        CATALOGUE.format(game="mars"): dict(mars(spacetable.load("mars").content)),
        CATALOGUE.format(game="emotions"): dict(emotions(spacetable.load("emotions").content)),
    }


if __name__ == "__main__":
    for path, entries in catalogues().items():
        (ROOT / path).parent.mkdir(exist_ok=True)
        (ROOT / path).write_text(json.dumps(entries, indent=2, ensure_ascii=False) + "\n", "utf-8")
