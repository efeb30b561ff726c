"""Every game's figures, worked out afresh from its records: their moves, story and last view."""

from collections import Counter
from itertools import pairwise

import pytest

import spacetable
from spacetable.lab import Plan, simulate
from tests.support import mars


class Replay:
    """A record, with the events that each of its moves brought."""

    def __init__(self, record):
        self.game = spacetable.replay(record).game
        state, self.steps, self.choices = self.game.new_state(), [], []
        for seat, action, _ in record.moves:
            self.choices.append([] if seat is None else state.legal(seat))
            events = []
            state.apply(action, seat, events)
            self.steps.append((action, events))
        self.record, self.view = record, state.view(None)
        self.story = [event for _, events in self.steps for event in events]

    def told(self, *keys):
        return [event.params for event in self.story if event.key in keys]

    def done(self, verb):
        return [action for action, _ in self.steps if action.split()[0] == verb]


def lead_changes(standings):
    leaders = [row.index(max(row)) for row in standings if row.count(max(row)) == 1]
    return sum(before != after for before, after in pairwise(leaders))


def running_scores(replay, key, points):
    scores = [0] * replay.record.players
    for event in replay.story:
        if event.key.startswith(key):
            scores[event.params["seat"]] += points
            yield scores.copy()


def of_sos(replay):
    standings = list(running_scores(replay, "scored", 1))
    *_, second, first = sorted(standings[-1])
    # A step scores for its own player before anything else is told.
    by_a_step = sum(
        [event.key for event in events[:2]] == ["stepped", "scored"] for _, events in replay.steps
    )
    return {
        "length": len(replay.told("rolled")),
        "lead_changes": lead_changes(standings),
        "cards": len(standings),
        "free_cards": len(standings) - by_a_step,
        "margin": first - second,
    }


def of_between_us(replay):
    sides = {one["seat"]: one["side"] for one in replay.told("took_side")}
    track = replay.game.new_state().course.track
    places, branches = [0] * len(sides), [len(track.left), len(track.right)]
    given, standings = 0, []
    for _, events in replay.steps:
        for event, following in pairwise([*events, None]):
            if "mover" in event.params:
                places[event.params["mover"]] = event.params["end"]
            if event.key.startswith("gave"):
                is_cut = following and following.key.startswith("kept")
                blocks = (following if is_cut else event).params["blocks"]
                side = sides[event.params["seat"]]
                branches[side] -= blocks
                branches[1 - side] += blocks
                given += blocks
        if any(event.key in ("turn", "again", "won") or "rolled" in event.key for event in events):
            standings.append([at - branches[sides[seat]] for seat, at in enumerate(places)])
    return {
        "length": len(replay.told("turn")),
        "lead_changes": lead_changes(standings),
        "pushes": len(replay.told("pushed", "pushed_in_vain")),
        "blocks_given": given,
        "winning_side": [("Shwuuu", "Gloop")[sides[replay.told("won")[0]["seat"]]]],
    }


def of_emotions(replay):
    cards, ships, standings = replay.done("card"), [0] * replay.record.players, []
    for _, events in replay.steps:
        for event in events:
            if "square" in event.params:
                ships[event.params["seat"]] = event.params["square"]
        standings.append(ships.copy())
    return {
        "length": len(replay.told("rolled")),
        "lead_changes": lead_changes(standings),
        "cards": len(cards),
        "repeated_cards": len(cards) - len(set(cards)),
        "boosts": len(replay.told("boosted")),
        "black_holes": len(replay.told("swallowed")),
    }


def of_a_race(replay):
    record, numbers = replay.record, range(1, 7)
    seats, order = range(record.players), record.options.get("order")
    wanted, middle = [[] for _ in seats], Counter(dict.fromkeys(numbers, record.players))
    rounds_won, fours, standings = [0] * record.players, 0, []
    for event in replay.story:
        seat, number = event.params.get("seat"), event.params.get("number")
        match event.key:
            case "started":
                wanted = [sorted(numbers, reverse=order == "descending") for _ in seats]
            case "flipped":
                wanted = [[number] for _ in seats]
            case "grabbed":
                wanted = [[] for _ in seats]
            case "took" if record.game == "rocket-roll":
                middle[number] -= 1
                wanted = [list(+middle) for _ in seats]
            case "turned":
                wanted[seat].remove(number)
                standings.append([(rounds_won[one], -len(wanted[one])) for one in seats])
            case "done":
                rounds_won[seat] += 1
                standings.append(rounds_won.copy())
            case "threw":
                useful = wanted[seat] if order in (None, "any") else wanted[seat][:1]
                fours += any(event.params["dice"] == [one] * 4 for one in useful)
    standings += [*running_scores(replay, "took", 1), *running_scores(replay, "letter", -1)]
    return {
        "length": record.moves[-1].ms,
        "lead_changes": lead_changes(standings),
        "throws": len(replay.told("threw")),
        "fours": fours,
        "rounds": len(replay.told("started", "flipped")),
    }


def cause_of_death(replay):
    """Read backwards, to the card or item that was at work or else to the start of the turn."""
    if replay.record.outcome.reason == "out_of_time":
        return "Out of turns"
    items, steps = {one["id"]: one for one in replay.record.content["items"]}, 0
    for event in reversed(replay.story):
        steps += event.key in ("walked", "drove", "retreated")
        if event.key.startswith("resolved"):
            return f"Event: {event.params['name']}"
        if event.key == "used":
            effects = items[event.params["id"]]["use"]
            forced_steps = sum(one in ("move one", "place a tile and move") for one in effects)
            return "Walking" if steps > forced_steps else f"Item: {event.params['name']}"
        if event.key == "turn":
            break
    return "Walking"


def of_mars(replay):
    view, is_lost = replay.view, not replay.record.outcome.winners
    artifacts = sum(item.artifact for item in view.items)
    lacks = not any(tile.ship for tile in view.tiles), artifacts < view.artifacts_needed
    missing = {
        (True, True): "Both",
        (True, False): "The ship",
        (False, True): "Enough artifacts",
        (False, False): "Only the way back",
    }
    return {
        "length": len(replay.told("turn")),
        "lead_changes": 0,
        "events": len(replay.told("event")),
        "events_with_a_choice": sum(
            action.startswith("resolve") and sum(one.startswith("resolve") for one in choices) > 1
            for (action, _), choices in zip(replay.steps, replay.choices, strict=True)
        ),
        "sacrifices": len(replay.told("vented", "dropped")) + len(replay.done("leave")),
        "score": 0 if is_lost else sum(item.worth for item in view.items if item.artifact),
        "tiles_drawn": len(replay.done("tile")),
        "artifacts": artifacts,
        "air_minutes_left": replay.story[-1].params["minutes"],
        "cause_of_death": [cause_of_death(replay)] * is_lost,
        "still_missing": [missing[lacks]] * is_lost,
        "ability": [one["name"] for one in replay.told("suited")],
    }


def risky_items():
    """Each is an artifact, so that the pack is playable, and can kill or be followed by a step."""
    uses = (["lose air 2"], ["move one"], ["free turn"])
    items = [
        {"id": f"i{n}", "name": f"Item {n}", "weight": 0, "artifact": True, "use": use}
        for n, use in enumerate(uses)
    ]
    return mars.pack(*["draw an item"] * 20, "move one", "retreat", items=items)


SET_UPS = [
    (of_sos, "sos", "gentle,steady", 15, {}),
    (of_sos, "sos", "gentle,gentle,gentle,gentle", 6, {}),
    (of_between_us, "between-us", "random,random", 40, {}),
    (of_between_us, "between-us", "random,gentle,gentle", 20, {"options": {"dice": 6}}),
    (of_emotions, "emotions", "random,random,random,random", 10, {}),
    (of_emotions, "emotions", "random,random", 10, {"options": {"ending": "first"}}),
    (of_a_race, "space-race", "steady,steady,steady", 2, {}),
    (of_a_race, "space-race", "gentle,gentle,gentle", 8, {"options": {"variant": "silent"}}),
    (of_a_race, "star-count", "steady,steady", 3, {"options": {"wins": 2}}),
    (of_a_race, "star-count", "steady,steady", 3, {"options": {"order": "descending"}}),
    (of_a_race, "rocket-roll", "steady,steady,gentle", 3, {}),
    (of_a_race, "flip-out", "steady,steady", 2, {}),
    (of_mars, "mars", "steady", 60, {}),
    (of_mars, "mars", "random", 150, {"options": {"difficulty": "hard"}}),
    (of_mars, "mars", "random", 100, {"content": risky_items()}),
]


def test_no_game_is_left_out():
    assert {set_up[1] for set_up in SET_UPS} == set(spacetable.game_ids())


@pytest.mark.parametrize(("work_out", "game", "bots", "games", "fields"), SET_UPS)
def test_a_games_figures_are_those_of_its_record(work_out, game, bots, games, fields):
    played = []
    plan = Plan.of(game, bots.split(","), seed=1, **fields)
    simulate(plan, games, listeners=[played.extend], keeps_records=True)
    assert len(played) == games
    for result in played:
        found = {"length": result.length, "lead_changes": result.lead_changes}
        assert found | result.counts | result.labels == work_out(Replay(result.record))
