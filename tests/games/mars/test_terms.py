"""What an outcome is said to give and take, before it is chosen."""

import pytest

import spacetable
from benchmarks.mars_games import play
from spacetable.games.mars.offers import played_out
from tests.support.mars import Position, carrying, outcome, position, ruins


def drawn(effects, *items, **set_up):
    card = {"outcomes": [outcome(effects, ability="jets", offer=True)]}
    if items:
        return carrying(*items, then=[card], **set_up).play("move w").draw()
    return position(card, **set_up).play("move e", "tile utopia").draw()


def labels(walked):
    offers = walked.game.offers(walked.state, 0)
    return [walked.game.catalogue().word(offer.label).message for offer in offers]


def told(walked):
    terms = walked.view.event.outcomes[0].terms
    return [f"{one.tone}: {walked.game.catalogue().word(one.words).message}" for one in terms]


@pytest.mark.parametrize(
    ("effects", "items", "last"),
    [
        ("discard an item", (), "idle: No item to lose"),
        ("discard an item", ("rope",), "price: Lose the Climbing Rope"),
        ("discard an item", ("beetle",), "danger: Lose your only artifact!"),
        ("discard an item", ("beetle", "rope"), "price: Lose an item that you pick"),
        ("discard an item", ("beetle", "shell"), "price: Lose one of your artifacts"),
        ("discard an item, discard an item", ("rope",), "idle: No item to lose"),
        ("draw an item, discard an item", (), "price: Lose an item"),
        (
            "discard all items",
            ("beetle", "rope"),
            "danger: Lose all your items, even your artifact!",
        ),
        ("discard ability jets", (), "price: Lose Jump Jets"),
        ("discard ability grapple", ("rope",), "idle: No ability to lose"),
        ("gain air 2", ("beetle",), "gain: Gain 120 minutes of air"),
        ("gain air 2", ("singing-stone",), "danger: No room for your only artifact!"),
        ("gain air 2", ("beetle", "pickaxe"), "price: No room for all your items"),
        ("gain air 9, gain air 1", (), "idle: Your tank is full already"),
        ("draw an item, draw an item", (), "gain: Find 2 items"),
        ("fill every side, place a tile", (), "idle: No room for a tile"),
        ("retreat", (), "price: The step uses 30 minutes of air"),
        ("lose air 2, lose air 2, move one, free turn", (), "danger: Your air runs out!"),
        ("", (), "idle: Nothing happens"),
    ],
)
def test_a_term_is_true_of_this_position(effects, items, last):
    assert told(drawn(effects, *items))[-1] == last


def test_losing_the_arms_is_said_to_make_the_pack_too_heavy():
    walked = drawn("discard ability arms", "guardian", suit=("jets", "arms", "drone"))
    assert told(walked) == ["price: Lose Mechanical Arms", "price: Your pack gets too heavy"]


def test_losing_the_map_is_said_to_hide_the_ship():
    walked = position("return tiles").play("move e", "tile ship", "move w").draw()
    assert labels(walked) == ["Go on (Lose the map, Lose sight of your ship!)"]


def test_a_label_gives_the_price_and_the_plain_outcome_declines():
    assert labels(drawn("free turn, discard an item", "rope")) == [
        "Go on with Jump Jets (Walk for free next turn, Lose the Climbing Rope)",
        "No thanks (Nothing happens)",
    ]


def test_in_the_ruins_a_label_gives_the_air_that_an_artifact_costs():
    walked = ruins("beetle", "guardian", "singing-stone")
    assert labels(walked)[1].endswith("which only fits with 120 minutes less air")
    laden = walked.play("take guardian", "vent")
    assert labels(laden)[1].endswith("which only fits if you put something down")
    assert labels(laden)[2] == "Set off"


def test_with_the_built_in_cards_what_is_called_idle_does_nothing():
    game, seen = spacetable.load("mars"), set()
    for seed in range(40):
        walked = Position(game)
        for move in play(game, "random", seed).moves:
            if move.action.startswith("resolve"):
                story, ability = [], move.action.partition(" ")[2]
                played_out(walked.state, move.action, story)
                outcomes = walked.view.event.outcomes
                chosen = next(o for o in outcomes if (o.ability.id if o.ability else "") == ability)
                keys = {term.words.key.removeprefix("term.") for term in chosen.terms}
                idle = keys & {"nothing_to_lose", "no_room", "no_way"}
                assert idle <= {event.key for event in story}, (seed, move.action)
                seen |= idle
            walked.play(move.action)
    assert "nothing_to_lose" in seen
