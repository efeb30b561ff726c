"""A study as rows of figures, which the terminal and the report both show."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from spacetable.games import game_type
from spacetable.lab.round_robin import Ladder
from spacetable.lab.summary import Label, Mean, Percentile, Points, Rate, Share, Study, Summary
from spacetable.lab.sweeps import BOTS, as_typed
from spacetable.lab.tally import PERCENTS
from spacetable.lab.words import say

MOST_LABELS = 20

Measure: TypeAlias = Rate | Share | Mean | Label | Percentile | Points


class Figure(NamedTuple):
    value: float | None
    low: float | None
    high: float | None


Row: TypeAlias = tuple[str, list[Figure]]


class Section(NamedTuple):
    title: str
    columns: list[str]
    """The variants' names. The only one has none."""
    rows: list[Row]
    style: str
    """How its numbers are formatted."""
    fair_share: float | None = None
    chart: Literal["intervals", "lengths"] | None = "intervals"
    blank: str = say("no_figure").message
    """What stands in for a figure that is missing."""

    def text(self, figure: Figure) -> str:
        value, low, high = (None if one is None else format(one, self.style) for one in figure)
        if value is not None:
            has_ends = low is not None and high is not None
            return say("figure", value=value, low=low, high=high).message if has_ends else value
        if low is not None:
            return say("above", low=low).message
        return self.blank if high is None else say("below", high=high).message

    def split(self, most_columns: int) -> Iterator["Section"]:
        """Narrower sections of about one width, which have all the columns between them."""
        width = ceil(len(self.columns) / ceil(len(self.columns) / most_columns))
        for start in range(0, len(self.columns), width):
            part = slice(start, start + width)
            rows = [(label, figures[part]) for label, figures in self.rows]
            yield self._replace(columns=self.columns[part], rows=rows)


def heading_lines(column: str) -> list[str]:
    """A line for each key of a variant's label."""
    return re.split(r", (?=[^\s,=]+=)", column)


def settings(study: Study) -> Iterator[tuple[str, str]]:
    """All that it takes to run it again."""
    swept = {key: dict.fromkeys(one.values[key] for one in study.variants) for key in study.values}
    bots = max(([bot.name for bot in summary.bots] for summary in study.summaries), key=len)
    return run_settings(
        study,
        games=f"{study.games:,}",
        bots="" if BOTS in swept else ", ".join(bots),
        sweep="; ".join(f"{key} = {', '.join(values)}" for key, values in swept.items()),
    )


def run_settings(run: Study | Ladder, **first: str) -> Iterator[tuple[str, str]]:
    values = {
        **first,
        "seed": str(run.seed),
        "options": ", ".join(f"{key}={as_typed(value)}" for key, value in run.options.items()),
        "content": ", ".join(digest[:12] for digest in dict.fromkeys(run.content_sha256)),
        "most_steps": f"{run.most_steps:,}",
        "versions": ", ".join(f"{name} {version}" for name, version in run.versions.items()),
    }
    yield from ((say(f"setting.{key}").message, text) for key, text in values.items() if text)


def remarks(study: Study) -> Iterator[str]:
    if study.interrupted:
        yield say("interrupted", games=f"{study.games:,}").message
    for summary in study.summaries:
        counts = {"truncated": summary.truncated, "shared_wins": summary.shared_wins}
        for key, count in counts.items():
            if count:
                remark = say(key, count=f"{count:,}", games=f"{summary.games:,}").message
                yield f"{summary.label}: {remark}" if study.sweep else remark


def sections(study: Study) -> Iterator[Section]:
    summaries = study.summaries
    columns = [summary.label for summary in summaries]
    players = max(len(summary.bots) for summary in summaries)
    seats = [say("seat", number=seat).message for seat in range(players)]
    bots = _bot_labels(summaries)

    # With these rows, each column of wins adds up to 100%.
    unwon = _rows(study, _said("no_winner", "cut_off"), lambda s: (s.no_winner, s.cut_off))
    unwon = [(label, figures) for label, figures in unwon if any(one.value for one in figures)]
    has_rivals, fair = players > 1, _fair_share(study)
    if has_rivals:
        by_seat = [*_rows(study, seats, lambda s: s.seats), *unwon]
        yield Section(say("by_seat").message, columns, by_seat, ".1%", fair)
    by_bot = [*_rows(study, bots, lambda s: s.bots), *unwon]
    yield Section(say("by_bot").message, columns, by_bot, ".1%", fair)
    yield Section(say("means").message, columns, _means(study, has_rivals), ",.2f", chart=None)

    percents = [say("percentile", percent=percent).message for percent in PERCENTS]
    title = say(f"percentiles.{study.length_unit}").message
    percentiles = _rows(study, percents, lambda s: s.percentiles)
    if any(summary.percentiles for summary in summaries):
        yield Section(title, columns, percentiles, ",.0f", chart="lengths")
    yield Section(say("kinds_of_game").message, columns, _kinds_of_game(study), ".1%")

    for name in dict.fromkeys(name for summary in summaries for name in summary.labels):
        yield _labelled(study, name, columns)
    if len(summaries) > 1:
        yield from _differences(study, seats if has_rivals else [], bots)


def _said(*keys: str) -> list[str]:
    return [say(key).message for key in keys]


def _rows(
    study: Study, labels: Sequence[str], of: Callable[[Summary], Sequence[Measure | None]]
) -> list[Row]:
    """A row is left out if no variant has its measure."""
    rows = zip_longest(labels, *map(of, study.summaries))
    return [(str(label), [*map(figure_of, row)]) for label, *row in rows if any(row)]  # type: ignore[arg-type]


def _bot_labels(summaries: Sequence[Summary]) -> list[str]:
    """A place goes by its number if a sweep puts several bots in it."""
    places = zip_longest(*([bot.name for bot in summary.bots] for summary in summaries))
    found = [set(filter(None, names)) for names in places]
    labels = []
    for number, names in enumerate(found, start=1):
        if len(names) > 1:
            labels.append(say("bot_in_place", number=number, places=len(found)).message)
        else:
            (name,) = names
            labels.append(f"{name} ({number})" if found.count(names) > 1 else name)
    return labels


def _means(study: Study, has_rivals: bool) -> list[Row]:
    words = game_type(study.game).catalogue()
    own = list(dict.fromkeys(name for summary in study.summaries for name in summary.figures))
    labels = _said(f"length.{study.length_unit}", "rounds", "decisions", "steps", "lead_changes")

    def measures(summary: Summary) -> list[Mean | None]:
        rounds, leads = (summary.rounds, summary.lead_changes) if has_rivals else (None, None)
        usual = [summary.length, rounds, summary.decisions, summary.steps, leads]
        return [*usual, *map(summary.figures.get, own)]

    return _rows(study, [*labels, *(words.say(f"figure.{name}").message for name in own)], measures)


def _kinds_of_game(study: Study) -> list[Row]:
    short = say("short_games", rounds=study.short_rounds).message
    return _rows(
        study,
        [short, *_said("seat_without_turn", "no_decision", "comebacks")],
        lambda s: (s.short_games, s.seat_without_turn, s.no_decision, s.comebacks),
    )


def _fair_share(study: Study) -> float | None:
    """What each rival would win if all were even, unless that differs among the variants."""
    summaries = study.summaries
    fair = {(1 - one.no_winner.share - one.cut_off.share) / len(one.bots) for one in summaries}
    return fair.pop() if len(fair) == 1 and len(study.bots) > 1 else None


def _labelled(study: Study, name: str, columns: list[str]) -> Section:
    kind = game_type(study.game)
    found = [{one.label: one for one in s.labels.get(name, ())} for s in study.summaries]
    labels = list(dict.fromkeys(label for variant in found for label in variant))
    shows_wins = name in kind.observer_type.wins_by

    def figure(one: Label | None) -> Figure:
        return figure_of(one.won if one and shows_wins else one)

    rows = [(label, [figure(variant.get(label)) for variant in found]) for label in labels]
    if shows_wins:
        rows.sort(key=lambda row: -(row[1][0].value or 0))
    title = kind.catalogue().say(f"figure.{name}").message
    if len(rows) > MOST_LABELS:
        title = say("only_some", title=title, shown=MOST_LABELS, count=len(rows)).message
    return Section(title, columns, rows[:MOST_LABELS], ".1%")


def _differences(study: Study, seats: list[str], bots: list[str]) -> Iterator[Section]:
    changes = {one.label: one.difference for one in study.variants if one.difference}
    players = len(study.bots)
    labels = [*seats[:players], *bots[:players]]
    wins = {
        column: [*(change.seats if seats else ()), *change.bots]
        for column, change in changes.items()
        if change.bots
    }
    if wins:
        by_label = zip(labels, *wins.values(), strict=True)
        rows = [(label, [*map(figure_of, row)]) for label, *row in by_label]
        yield Section(say("more_wins", first=study.label).message, list(wins), rows, "+.1%", 0)
    length, decisions = _said(f"length.{study.length_unit}", "decisions")
    rows = [
        (length, [figure_of(change.length) for change in changes.values()]),
        (decisions, [figure_of(change.decisions) for change in changes.values()]),
    ]
    title = say("longer", first=study.label).message
    yield Section(title, list(changes), rows, "+,.2f", chart=None)


def figure_of(one: Measure | None) -> Figure:
    match one:
        case Rate(wins=value) | Mean(mean=value) | Label(share=value) | Share(share=value):
            # A rate of no games is all interval.
            is_blank = (one.low, one.high) == (0, 1) and not isinstance(one, Mean)
            return figure_of(None) if is_blank else Figure(value, one.low, one.high)
        case Percentile(length=length):
            return Figure(length, one.low, one.high)
        case Points(points=points):
            return Figure(points, one.low, one.high)
        case _:
            return Figure(None, None, None)
