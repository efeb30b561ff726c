"""The coach's reasons, checked against what a screen shows and what the action then does."""

import random
from functools import cached_property

import pytest

import spacetable
from spacetable.engine.randomness import draw
from spacetable.games.mars.coach import MarsCoach
from tests.games.mars.invariants import load_minutes
from tests.support import mars
from tests.support.mars import carrying, only, outcome, position

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
FAR = 1000
RUINS = spacetable.load("mars", start="ruins")


def beside(spot, side):
    return spot[0] + STEPS[side][0], spot[1] + STEPS[side][1]


def walks(tiles, start):
    steps, queue = {start: 0}, [start]
    for spot in queue:
        for side, end in tiles[spot].paths.items():
            if end == "joined" and (there := beside(spot, side)) not in steps:
                steps[there] = steps[spot] + 1
                queue.append(there)
    return steps


def blocks(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Case:
    """An action in a position, with the facts that a reason may claim."""

    def __init__(self, game, state, action):
        self.game, self.state, self.action = game, state, action
        self.verb, _, self.noun = action.partition(" ")
        self.view = view = state.view(0)
        self.legal = state.legal(0)
        self.tiles = {(tile.x, tile.y): tile for tile in view.tiles}
        self.here = view.x, view.y
        self.ship = next((spot for spot, tile in self.tiles.items() if tile.ship), None)
        self.lacking = view.artifacts_needed - view.artifacts
        self.lying = self.tiles[self.here].items
        self.item = next((it for it in view.items + self.lying if it.id == self.noun), None)
        self.there = beside(self.here, self.noun) if self.noun in STEPS else None
        self.laid = view.in_hand.get(self.noun) if self.verb == "lay" else None

    def then(self, action):
        after = self.state.copy()
        after.apply(action, 0)
        return after

    def finished(self, action, *, may_win=True):
        """The position and story when the action's own effects are over, with random draws."""
        after, story, dice = self.state.copy(), [], random.Random(1)
        if not may_win:
            after.artifacts_needed = FAR
        after.apply(action, 0, story)
        while after.phase not in ("moving", "drawing_event", "picking_up", "over"):
            step = after.legal(0)[0] if after.actors else draw(after.chances(), dice)
            after.apply(step, None, story)
        return after, {event.key for event in story}

    @cached_property
    def end(self):
        return self.finished(self.action)[0]

    def tells(self, *keys):
        after, told = self.finished(self.action)
        return bool(told & {*keys} or after.outcome)

    def steps(self, start, goals):
        steps = walks(self.tiles, start)
        return min((steps.get(goal, FAR) for goal in goals), default=FAR)

    def nears(self, goals):
        return self.steps(self.there, goals) < self.steps(self.here, goals)

    def holding(self, name):
        return [
            spot
            for spot, tile in self.tiles.items()
            if any(item.name == name and item.artifact for item in tile.items)
        ]

    @property
    def openings(self):
        return [spot for spot, tile in self.tiles.items() if "open" in tile.paths.values()]

    def home_after_laying(self, tile):
        ways = [side for side, end in tile.paths.items() if end == "joined"]
        return min(self.steps(beside((tile.x, tile.y), side), [self.ship]) for side in ways)

    def exits(self):
        spot = self.laid.x, self.laid.y
        return [beside(spot, side) for side, end in self.laid.paths.items() if end == "open"]

    def room(self, side):
        return sum(beside(beside(self.here, side), way) not in self.tiles for way in STEPS)

    def spends(self, action):
        return self.view.air.minutes - self.finished(action, may_win=False)[0].air_minutes

    @property
    def step_minutes(self):
        return 0 if self.view.free_now else self.view.air.step_minutes

    def load(self, state):
        return load_minutes(self.game.content, state)

    def fits(self, item):
        return self.then(f"take {item.id}").phase != "settling"

    @property
    def artifact_can_be_drawn(self):
        seen = [*self.view.items, *(item for tile in self.view.tiles for item in tile.items)]
        return sum(i.artifact for i in seen) < sum(i.artifact for i in self.game.content.items)

    def an_event_finds_an_item(self):
        drawing = self.then("stop")
        for event, _ in drawing.chances():
            drawn = drawing.copy()
            drawn.apply(event)
            for branch in drawn.view(0).event.outcomes:
                if branch.verdict == "applies" and "draw_item" in [e.kind for e in branch.effects]:
                    return True
        return False

    def avoids(self, *kinds, of=""):
        """Whether another open outcome has such an effect, and this one has none."""
        having = [
            one.ability.id if one.ability else ""
            for one in self.view.event.outcomes
            if one.verdict == "applies"
            and any(effect.kind in kinds and effect.ability == of for effect in one.effects)
        ]
        return having and self.noun not in having

    def branch(self, name):
        outcomes = self.view.event.outcomes
        return next(one for one in outcomes if one.ability and one.ability.name == name)


def way_home(c, count=1):
    return c.steps(c.there, [c.ship]) == count == c.steps(c.here, [c.ship]) - 1


def ship_may_be_there(c, count=1):
    return c.ship is None and c.there not in c.tiles and c.view.tiles_left == count


def leaves_paths(c, count=1):
    return c.view.tiles_left and len(c.exits()) == count


def needed_artifact(c, count=1):
    return c.item.artifact and c.lacking == count


TRUTHS = {
    "wins": lambda c: c.end.outcome.winners,
    "last_air": lambda c: c.end.outcome.reason == "out_of_air",
    "no_air_for_any": lambda c: c.end.outcome.reason == "out_of_air" and "stop" not in c.legal,
    "free_step": lambda c: c.verb == "drive" or c.state.move_minutes == 0,
    "shoved": lambda c: c.view.phase == "shoved",
    "must_step": lambda c: "stop" not in c.legal,
    "new_place": lambda c: c.there in c.tiles,
    "new_tile": lambda c: c.tells("found_tile", "found_ship"),
    "toward_artifact": lambda c, name: (
        c.lacking > 0 and any(c.nears([spot]) for spot in c.holding(name))
    ),
    "way_home": way_home,
    "stay_near": lambda c: c.lacking > 0 and 0 < c.steps(c.there, [c.ship]) <= 2,
    "wait_at_ship": lambda c: c.lacking > 0 and c.there == c.ship,
    "opens_there": lambda c: c.view.tiles_left and c.there in c.openings,
    "toward_opening": lambda c: c.view.tiles_left and c.nears(c.openings),
    "ship_may_be_there": ship_may_be_there,
    "toward_ship": lambda c: (
        c.steps(c.here, [c.ship]) == FAR and blocks(c.there, c.ship) < blocks(c.here, c.ship)
    ),
    "no_way_on": lambda c: not any(a.startswith(("move", "drive")) for a in c.legal),
    "step_would_choke": lambda c: c.view.air.minutes - c.step_minutes < 30,
    "stop_by_artifact": lambda c, name: c.here in c.holding(name),
    "events_bring_artifacts": lambda c: c.artifact_can_be_drawn and c.an_event_finds_an_item(),
    "saves_air": lambda c, minutes: c.view.steps < 2 and minutes == c.step_minutes > 0,
    "saves_a_trip": lambda c, name: any(i.name == name and i.trips_left for i in c.view.items),
    "event_here": lambda c: c.then(c.action).phase == "drawing_event",
    "ship_next_door": lambda c: all(tile.ship for tile in c.view.in_hand.values()),
    "most_room": lambda c: all(c.room(c.noun) >= c.room(other[-1]) for other in c.legal),
    "joins_your_tile": lambda c: (
        c.tiles[c.here].paths[c.noun] == "open"
        if c.verb == "place"
        else c.here in [beside((c.laid.x, c.laid.y), side) for side in c.noun]
    ),
    "lays_way_home": lambda c: (
        c.home_after_laying(c.laid) < max(map(c.home_after_laying, c.view.in_hand.values()))
    ),
    "points_to_ship": lambda c: any(
        blocks(spot, c.ship) < blocks((c.laid.x, c.laid.y), c.ship) for spot in c.exits()
    ),
    "leaves_paths": leaves_paths,
    "no_ability": lambda c: {one.verdict for one in c.view.event.outcomes[:-1]} == {"lacking"},
    "one_outcome": lambda c: len(c.view.event.outcomes) == 1,
    "starred": lambda c, name: c.branch(name).star and c.legal == [c.action],
    "has_outcome": lambda c, name: c.branch(name).ability.id == c.noun,
    "other_costs_air": lambda c: max(map(c.spends, c.legal)) > max(0, c.spends(c.action)),
    "other_costs_item": lambda c: c.view.items and c.avoids("discard_one", "discard_all"),
    "keeps_ability": lambda c, name: (
        name in [one.name for one in c.view.abilities] and c.avoids("discard_ability", of=name)
    ),
    "may_decline": lambda c: c.action == "resolve" and len(c.legal) > 1,
    "more_air": lambda c: c.spends(c.action) < 0,
    "may_find_artifact": lambda c: c.tells("found_item") and c.artifact_can_be_drawn,
    "finds_item": lambda c: c.tells("found_item"),
    "may_show_ship": lambda c: c.tells("found_tile", "found_ship") and c.ship is None,
    "free_turn": lambda c: c.tells("next_turn_free"),
    "would_choke": lambda c: c.view.air.minutes < 30 + c.step_minutes <= c.end.air_minutes,
    "lighter": lambda c: c.load(c.end) < c.load(c.state),
    "one_item_less": lambda c: len(c.end.gear.items) < len(c.view.items),
    "rest_fits": lambda c: c.load(c.then(c.action)) <= c.state.limit_minutes < c.load(c.state),
    "too_heavy": lambda c: c.load(c.state) > c.view.weight.limit_minutes,
    "stays_here": lambda c: c.verb == "drop",
    "must_give_up": lambda c: c.view.phase == "discarding",
    "only_item": lambda c: c.view.phase == "discarding" and c.view.items == [c.item],
    "not_an_artifact": lambda c: not c.item.artifact,
    "enough_without": lambda c: c.lacking + c.item.artifact <= 0,
    "keeps_everything": lambda c: c.load(c.state) <= c.state.limit_minutes + c.state.excess_minutes,
    "no_artifact_to_spare": lambda c: c.lacking >= 0,
    "needed_artifact": needed_artifact,
    "spare_artifact": lambda c: c.item.artifact and c.lacking <= 0,
    "drives": lambda c: c.item.trips_left,
    "gives_ability": lambda c, name: (
        c.item.ability.name == name and c.item.ability.id not in c.state.gear.held
    ),
    "use_later": lambda c: c.item.use,
    "fits": lambda c: c.fits(c.item),
    "must_make_room": lambda c: not c.fits(c.item),
    "nothing_fits": lambda c: not any(map(c.fits, c.lying)),
    "no_artifact_here": lambda c: not any(item.artifact for item in c.lying),
    "enough_artifacts": lambda c: c.lacking <= 0,
    "load_stays": lambda c: c.load(c.then(c.action)) == c.load(c.state),
}


def choices_of(game, seed):
    """The positions of a game that is played sensibly, but for a choice in four."""
    dice, steady = random.Random(seed), spacetable.bot("steady", game, seed)
    match = spacetable.Match(game, seed)
    while match.state.outcome is None:
        yield match.state
        is_whim = dice.random() < 0.25
        match.play(dice.choice(match.state.legal(0)) if is_whim else steady.choose(match.state, 0))


def small_world():
    tiles = only("tiles", "ship", "hellas", "gale", "jezero", "gusev", "syrtis", "ares", "korolev")
    cards = ["draw an item, draw an item", "fill every side", "gain air 2, place a tile"] * 3
    shove = {"outcomes": [outcome("move one", ability="jets"), outcome("", ability="radar")]}
    return spacetable.load("mars", content=mars.pack(*cards, shove, tiles=tiles), difficulty="hard")


def test_every_reason_for_every_legal_action_is_true():
    given = set()
    for game, games in ((spacetable.load("mars"), 25), (RUINS, 8), (small_world(), 15)):
        coach = MarsCoach(game)
        for state in (state for seed in range(games) for state in choices_of(game, seed)):
            for action in state.legal(0):
                reasons, case = coach.reasons(state, 0, action), Case(game, state, action)
                assert 1 <= len(reasons) <= 2
                for reason in reasons:
                    key, words = reason.key.removeprefix("hint."), game.catalogue().word(reason)
                    assert TRUTHS[key](case, **reason.params), f"{action}: {words.message}"
                    given.add(key)
    assert len(given) > 0.9 * len(TRUTHS)


def test_every_hint_in_the_catalogue_has_a_check():
    keys = spacetable.load("mars").catalogue().templates
    assert {key for key in keys if key.startswith("hint.")} == {f"hint.{key}" for key in TRUTHS}


def said(walked, action):
    reasons = MarsCoach(walked.game).reasons(walked.state, 0, action)
    return [walked.game.catalogue().word(reason).message for reason in reasons]


@pytest.mark.parametrize(
    ("walked", "action", "first"),
    [
        (
            position().play("move e", "tile ship", "move e", "tile utopia").event(),
            "move w",
            "Your ship is there, so you will only need to find artifacts.",
        ),
        (
            carrying("candle").pace(4),
            "use candle",
            "You do not have the air for your next step without it.",
        ),
        (
            position(tiles=only("tiles", "hellas", "ship")),
            "move e",
            "Your ship must be there: it is the only tile left.",
        ),
    ],
)
def test_the_weightiest_reason_comes_first(walked, action, first):
    assert said(walked, action)[0] == first


def test_a_card_that_finds_no_room_promises_no_tile():
    drawn = position("place a tile").play("move e", "tile korolev").draw()
    assert said(drawn, "resolve") == ["This card can turn out only one way."]


def test_a_name_from_a_pack_stays_text():
    items = [{**item, "name": "{count} <b>"} for item in only("items", "mask", "beetle", "shell")]
    walked = carrying("mask", items=items).play("drop mask", "move w").event()
    assert said(walked, "move e") == ["The {count} <b> lies that way, and you need an artifact."]
