"""A ladder: every bot plays every other, and all are rated."""

from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from spacetable.bots import USUAL_BOT
from spacetable.bots.ladder import LEVELS
from spacetable.engine import SetupError
from spacetable.engine.content import PackSource
from spacetable.engine.numpy_values import without_numpy
from spacetable.games import game_type
from spacetable.lab.entrants import Bots, Entrants
from spacetable.lab.plan import USUAL_MOST_STEPS, Plan
from spacetable.lab.running import Listener, simulate
from spacetable.lab.summary import BotRate, Points, Study
from spacetable.lab.sweeps import BOTS
from spacetable.lab.words import say

MOST_BOTS = 20
USUAL_GAMES = 200


class Rating(Points, frozen=True):
    name: str
    lead: Points | None
    """Over the next bot down. The last has none."""


class Pairing(Struct, frozen=True):
    """The games of two bots, or in a game for one those of one bot."""

    bots: list[BotRate]
    truncated: int


class Ladder(Struct, frozen=True, kw_only=True):
    ratings: list[Rating]
    """The strongest first."""
    anchor: str | None
    """The bot that is rated 0. In a game for one, 0 is a bot that wins half of its games."""
    pairings: list[Pairing]
    games: int
    """Of each pairing."""
    game: str
    seed: int
    options: dict[str, Any]
    content_sha256: list[str]
    most_steps: int
    versions: dict[str, str]
    interrupted: bool


def ladder(
    game: str,
    bots: Bots | None = None,
    *,
    seed: int,
    games: int = USUAL_GAMES,
    anchor: str | None = None,
    options: Mapping[str, object] | None = None,
    content: PackSource | None = None,
    most_steps: int = USUAL_MOST_STEPS,
    jobs: int = 1,
    cluster: str | None = None,
    listeners: Sequence[Listener] = (),
) -> Ladder:
    """Play `games` for each two bots, or in a game for one for each bot, and rate them."""
    plan = ladder_plan(
        game, bots, seed=seed, options=options, content=content, most_steps=most_steps
    )
    return play_ladder(plan, games, anchor, jobs=jobs, cluster=cluster, listeners=listeners)


def ladder_plan(game: str, bots: Bots | None, **set_up: Any) -> Plan:
    """A sweep over the pairings. `set_up` is for `Plan.of`."""
    kind = game_type(game)
    entrants, usual = Entrants(kind.bots), [name for name in kind.bots if name not in LEVELS]
    names = entrants.names_of(usual if bots is None else without_numpy(bots))
    seats = min(2, kind.box.max_players)
    if not seats <= len(set(names)) == len(names) <= MOST_BOTS:
        raise SetupError(say("ladder_size", least=seats, most=MOST_BOTS))
    lineups = [
        {name: entrants.by_name.get(name, name) for name in pairing}
        for pairing in combinations(names, seats)
    ]
    # The intervals take the games to be independent, which those on the same dice are not.
    return replace(Plan.of(game, sweep=(BOTS, lineups), **set_up), is_paired=False)


def play_ladder(plan: Plan, games: int, anchor: str | None, **running: Any) -> Ladder:
    """`running` is for `simulate`."""
    names = list(dict.fromkeys(name for variant in plan.variants for name in variant.bots))
    if anchor is not None and anchor not in names:
        raise SetupError(say("unknown_anchor", anchor=anchor, choices=names))
    if anchor is None and len(plan.variants[0].bots) > 1:
        anchor = USUAL_BOT if USUAL_BOT in names else names[0]
    study = simulate(plan, games, **running)
    return Ladder(
        ratings=_ratings(study, names, anchor),
        anchor=anchor,
        pairings=[Pairing(variant.bots, variant.truncated) for variant in study.variants],
        games=study.games,
        game=study.game,
        seed=study.seed,
        options=study.options,
        content_sha256=study.content_sha256[:1],
        most_steps=study.most_steps,
        versions=study.versions,
        interrupted=study.interrupted,
    )


def _ratings(study: Study, names: list[str], anchor: str | None) -> list[Rating]:
    # Imported here, so that a simulation and its workers start without NumPy.
    from spacetable.lab.ratings import Ratings

    # A game for one is itself the rival of every bot, and has the last row.
    the_game, is_solo = len(names), len(study.bots) == 1
    size = len(names) + is_solo
    wins = [[0.0] * size for _ in range(size)]
    for variant in study.variants:
        sides = [(names.index(bot.name), bot.wins * study.games) for bot in variant.bots]
        if is_solo:
            sides.append((the_game, study.games - sides[0][1]))
        (first, first_won), (second, second_won) = sides
        wins[first][second], wins[second][first] = first_won, second_won
    rated = Ratings(wins)
    zero = the_game if anchor is None else names.index(anchor)
    ranking = [one for one in rated.ranking() if one != the_game]
    leads = {one: rated.lead(one, below) for one, below in pairwise(ranking)}
    found = ((one, rated.lead(one, zero)) for one in ranking)
    return [Rating(its.points, its.low, its.high, names[one], leads.get(one)) for one, its in found]
