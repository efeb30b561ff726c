import json

import pytest

from scripts.card_words import catalogues
from scripts.environment import ROOT


@pytest.mark.parametrize("game", ["mars", "emotions"])
def test_the_cards_english_catalogue_is_that_of_the_pack(game):
    path = f"web/src/games/{game}/cards/en.json"
    written = json.loads((ROOT / path).read_bytes())
    assert written == catalogues()[path], "Run: python -m scripts.card_words"
