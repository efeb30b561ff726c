"""The built-in cards, and packs of one's own."""

import copy
import tomllib
from collections import Counter

import pytest
from hypothesis import given, settings

import spacetable
from spacetable import ContentError
from spacetable.games.mars.effects import Kind, read_effects
from tests.games.mars.test_random_play import random_game
from tests.support import mars
from tests.support.mutation import mutations

PACK = spacetable.load("mars").content
FIELDS = tomllib.loads(spacetable.load("mars").default_pack())


def test_the_box_holds_what_the_rulebook_lists():
    decks = (PACK.events, PACK.items, PACK.abilities, PACK.tiles)
    assert [len(deck) for deck in decks] == [30, 16, 15, 24]
    assert len({tile.shape for tile in PACK.tiles}) == 5
    assert sorted(ability.power for ability in PACK.abilities if ability.power) == [
        "arms",
        "filters",
    ]


def test_the_items_have_artifacts_a_buggy_four_abilities_and_uses():
    assert sum(item.artifact for item in PACK.items) >= 5
    assert sum(item.buggy for item in PACK.items) == 1
    assert sum(item.ability is not None for item in PACK.items) == 4
    assert any(item.use for item in PACK.items)


def test_every_event_has_ability_outcomes_and_every_ability_opens_at_least_three():
    assert all(event.outcomes for event in PACK.events)
    opened = Counter(branch.ability for event in PACK.events for branch in event.outcomes)
    assert min(opened[ability.id] for ability in PACK.abilities) >= 3


def test_every_effect_is_on_some_event():
    branches = [branch for event in PACK.events for branch in (event.plain, *event.outcomes)]
    effects = {effect for branch in branches for effect in read_effects(branch.effects)}
    assert {effect.kind for effect in effects} == set(Kind) - {Kind.MOVE_FREE, Kind.SCATTER}
    assert {effect.hours for effect in effects if effect.kind is Kind.LOSE_AIR} == {1, 2}


def changed(path, value):
    fields = copy.deepcopy(FIELDS)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    holder = fields
    for key in parents:
        holder = holder[key]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return fields


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("events.3.plain.effects.0", "gain gold", '"blue-ice": events[3].plain.effects[0]: there'),
        ("events.3.plain.effects.0", "lose air 3", 'there is no effect "lose air 3"'),
        ("events.3.plain.effects.0", "discard ability wings", 'there is no ability "wings"'),
        ("events.3.outcomes.1.ability", "wings", '"blue-ice": events[3].outcomes[1].ability:'),
        ("events.3.outcomes.1.ability", "heater", 'an outcome for "heater" already'),
        ("events.15.outcomes.1.star", True, '"thin-hiss": events[15].outcomes[1].star: a card'),
        ("events.0.outcomes.2.offer", True, "events[0].outcomes[2].offer: a starred outcome"),
        ("items.9.worth", 3, '"spare-tank": items[9].worth: only an artifact'),
        ("events.3.plain", None, '"blue-ice": Object missing required field `plain`'),
        ("events.3.text", "x" * 241, '"blue-ice": Expected `str` of length <= 240'),
        ("events.3.colour", "red", '"blue-ice": Object contains unknown field `colour`'),
        ("events.3.picture", "blue-mice", '"blue-ice": events[3].picture: there is no picture'),
        ("events.3.id", "Blue Ice", '"Blue Ice": events[3].id: an id is'),
        ("events.3.id", "ice\n", "events[3].id: an id is"),
        ("events.3.id", None, '"Blue Ice": Object missing required field `id`'),
        ("events.3.id", "dust-devil", "events[3].id: an earlier card"),
        ("events.3.name", " ", '"blue-ice": events[3].name: a name cannot be blank'),
        ("events", [mars.card("calm", "")], "no artifact could ever be found"),
        ("items.1.weight", -1, '"beetle": Expected `int` >= 0 - at `items[1].weight`'),
        ("items.1.weight", "heavy", '"beetle": Expected `int`, got `str`'),
        ("items.1.ability", "wings", '"beetle": items[1].ability: there is no ability'),
        ("items.1.use", ["explode"], '"beetle": items[1].use[0]: there is no effect'),
        ("items.8.weight", 2, '"buggy": items[8].weight: the buggy weighs 0'),
        ("items.9.buggy", True, '"spare-tank": items[9].buggy: only one'),
        ("items", FIELDS["items"][6:], "at least 3 items must have artifact"),
        ("tiles.0.ship", False, "tiles: one tile must have ship"),
        ("tiles.2.ship", True, '"utopia": tiles[2].ship: only one'),
        ("tiles.2.shape", "ring", '"utopia": tiles[2].shape: there is no shape "ring"'),
        ("abilities", FIELDS["abilities"][:2], "length >= 3 - at `abilities`"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_card_and_field_named(path, value, named):
    with pytest.raises(ContentError) as refusal:
        spacetable.load("mars", content=changed(path, value))
    assert named in str(refusal.value)


def test_effects_are_read_in_any_case_and_spacing():
    walked = mars.position(" Lose  AIR 1 ").play("move e", "tile utopia").event()
    assert walked.air == 210


def test_a_card_of_ones_own_may_borrow_a_picture_and_its_words_stay_text():
    event = {"name": "{turn} <b>\x1b[2J", "picture": "blue-ice"}
    drawn = mars.position(event).play("move e", "tile utopia").draw()
    assert drawn.view.event.picture == "blue-ice"
    assert drawn.game.catalogue().word(drawn.events[-1]).message == r"{turn} <b>\x1b[2J. "


@settings(max_examples=150, derandomize=True, deadline=None)
@given(mutations(FIELDS))
def test_a_damaged_pack_is_refused_or_can_be_played(fields):
    try:
        game = spacetable.load("mars", content=fields if isinstance(fields, dict) else {})
    except ContentError:
        return
    assert random_game(1, game)[0] in ("reached_ship", "out_of_air")
