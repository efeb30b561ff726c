"""Outcomes that may be declined."""

import pytest

import spacetable
from benchmarks.mars_games import is_won, observe, play, weightless_game
from tests.support.mars import carrying, outcome, position

OFFER = outcome("lose air 1, draw an item", ability="jets", offer=True)
EVENTS = spacetable.load("mars").content.events


def drawn(*outcomes, **set_up):
    card = {"plain": outcome("gain air 1"), "outcomes": outcomes}
    return position(card, **set_up).play("move e", "tile utopia").draw()


def test_the_plain_outcome_may_be_taken_in_place_of_an_offer():
    assert drawn(OFFER).choices == ["resolve jets", "resolve"]
    assert drawn(OFFER).play("resolve").air == 330
    assert drawn(OFFER).play("resolve jets", "item rope").air == 210


def test_an_outcome_that_is_no_offer_cannot_be_declined():
    assert drawn({**OFFER, "offer": False}).choices == ["resolve jets"]


def test_an_offer_needs_its_ability():
    assert drawn(OFFER, suit=("radar", "drone", "boots")).choices == ["resolve"]


def test_one_offer_among_several_outcomes_opens_the_plain_one():
    other = outcome("", ability="radar")
    assert drawn(OFFER, other).choices == ["resolve jets", "resolve radar", "resolve"]


def test_a_star_overrules_an_offer():
    assert drawn(OFFER, outcome("", ability="radar", star=True)).choices == ["resolve radar"]


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_a_bot_declines_an_offer_that_costs_its_only_artifact(level):
    card = {"outcomes": [outcome("discard an item, free turn", ability="jets", offer=True)]}
    bot = spacetable.bot(level, position(card).game, 0)
    assert bot.choose(position(card).play("move e", "tile utopia").draw().state, 0) != "resolve"
    laden = carrying("beetle", then=[card]).play("move w").draw()
    assert bot.choose(laden.state, 0) == "resolve"


def test_every_built_in_offer_gives_something_up():
    """It has a price of its own, or lacks something good that the plain outcome has."""
    prices = ("lose", "discard", "move one", "retreat", "place a tile and move")
    for event in EVENTS:
        boons = [effect for effect in event.plain.effects if not effect.startswith(prices)]
        for offer in (one for one in event.outcomes if one.offer):
            has_price = any(effect.startswith(prices) for effect in offer.effects)
            forgoes = any(offer.effects.count(one) < boons.count(one) for one in boons)
            assert has_price or forgoes, (event.id, offer.ability)


def test_choices_and_weight_matter_with_the_built_in_pack():
    """A sample of what `benchmarks.mars_balance` measures."""
    game, weightless, seeds = spacetable.load("mars"), weightless_game(), range(300)
    matches = [play(game, "steady", seed) for seed in seeds]
    seen = [observe(match) for match in matches]
    choices = sum(one.events_with_a_choice for one in seen)
    events = sum(one.events for one in seen)
    assert choices > events / 3
    assert sum(one.sacrifices > 0 for one in seen) > len(seeds) / 2
    wins_without_weight = sum(is_won(play(weightless, "steady", seed)) for seed in seeds)
    assert wins_without_weight - sum(map(is_won, matches)) > 0.07 * len(seeds)
