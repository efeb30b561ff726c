"""A ladder as rows of figures, which the terminal and the report both show."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from spacetable.lab.round_robin import Ladder
from spacetable.lab.tables import Figure, Section, figure_of, run_settings
from spacetable.lab.words import say


def settings(ladder: Ladder) -> Iterator[tuple[str, str]]:
    names = dict.fromkeys(bot.name for pairing in ladder.pairings for bot in pairing.bots)
    games = {"games" if _is_solo(ladder) else "games_each": f"{ladder.games:,}"}
    return run_settings(ladder, **games, bots=", ".join(names))


def remarks(ladder: Ladder) -> Iterator[str]:
    if ladder.interrupted:
        yield say("interrupted", games=f"{ladder.games:,}").message
    yield say("elo_scale_solo" if _is_solo(ladder) else "elo_scale").message
    figures = (one for rating in ladder.ratings for one in (rating, rating.lead) if one)
    if any((one.low is None) != (one.high is None) for one in figures):
        yield say("clean_sweep").message
    if truncated := sum(pairing.truncated for pairing in ladder.pairings):
        key = "cut_off_as_lost" if _is_solo(ladder) else "unrated"
        yield say(key, count=f"{truncated:,}").message


def sections(ladder: Ladder) -> Iterator[Section]:
    anchor, names = ladder.anchor, [rating.name for rating in ladder.ratings]
    title = say("ratings_solo") if anchor is None else say("ratings", anchor=anchor)
    ratings = [
        (one.name, [Figure(0, None, None) if one.name == anchor else figure_of(one)])
        for one in ladder.ratings
    ]
    yield Section(title.message, [""], ratings, "+,.0f")
    leads = [
        (say("lead", bot=one.name, other=below.name).message, [figure_of(one.lead)])
        for one, below in pairwise(ladder.ratings)
    ]
    yield Section(say("leads").message, [""], leads, "+,.0f", 0)
    if _is_solo(ladder):
        wins = {bot.name: figure_of(bot) for pairing in ladder.pairings for bot in pairing.bots}
        yield Section(say("by_bot").message, [""], [(name, [wins[name]]) for name in names], ".1%")
        return
    against = {
        (one.name, other.name): one
        for pairing in ladder.pairings
        for one, other in permutations(pairing.bots)
    }
    rows = [(name, [figure_of(against.get((name, other))) for other in names]) for name in names]
    yield Section(say("head_to_head").message, names, rows, ".1%", chart=None, blank="")


def _is_solo(ladder: Ladder) -> bool:
    return len(ladder.pairings[0].bots) == 1
