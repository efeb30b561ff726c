"""A study as rows of figures, which the terminal and the report both show."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from spacetable.games import game_type
from spacetable.lab.summary import Label, Mean, Rate, Share, Study, Summary
from spacetable.lab.words import say

MOST_LABELS = 20

Measure: TypeAlias = Rate | Share | Mean | Label


class Figure(NamedTuple):
    value: float | None
    low: float | None
    high: float | None


class Section(NamedTuple):
    title: str
    columns: list[str]
    """The variants' names. The only one has none."""
    rows: list[tuple[str, list[Figure]]]
    style: str
    """How its numbers are formatted."""
    fair_share: float | None = None

    @property
    def is_rate(self) -> bool:
        return self.style.endswith("%")

    def text(self, figure: Figure) -> str:
        value, low, high = (None if one is None else format(one, self.style) for one in figure)
        if value is None or low is None or high is None:
            return value or say("no_figure").message
        return say("figure", value=value, low=low, high=high).message


def settings(study: Study) -> Iterator[tuple[str, str]]:
    """All that it takes to run it again."""
    options = [f"{key}={_option(value)}" for key, value in study.options.items()]
    values = {
        "games": f"{study.games:,}",
        "bots": ", ".join(bot.name for bot in study.bots),
        "seed": str(study.seed),
        "options": ", ".join(options),
        "sweep": study.sweep
        and f"{study.sweep} = {', '.join(str(v.value) for v in study.variants)}",
        "content": ", ".join(digest[:12] for digest in dict.fromkeys(study.content_sha256)),
        "most_steps": f"{study.most_steps:,}",
        "versions": ", ".join(f"{name} {version}" for name, version in study.versions.items()),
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
                yield f"{_column(study, summary)}: {remark}" if study.sweep else remark


def sections(study: Study) -> Iterator[Section]:
    summaries, players = study.summaries, len(study.bots)
    columns = [_column(study, summary) for summary in summaries]
    words = game_type(study.game).catalogue()
    seats = [say("seat", number=seat).message for seat in range(players)]
    names = [bot.name for bot in study.bots]
    bots = [f"{n} ({at + 1})" if names.count(n) > 1 else n for at, n in enumerate(names)]
    length = say(f"length.{study.length_unit}").message

    def rows(
        labels: Sequence[str], of: Callable[[Summary], Sequence[Measure | None]]
    ) -> list[tuple[str, list[Figure]]]:
        by_variant = [[_figure(one) for one in of(summary)] for summary in summaries]
        return [(label, list(row)) for label, *row in zip(labels, *by_variant, strict=True)]

    # With these rows, each column of wins adds up to 100%.
    unwon = rows(
        [say("no_winner").message, say("cut_off").message], lambda s: (s.no_winner, s.cut_off)
    )
    unwon = [(label, figures) for label, figures in unwon if any(one.value for one in figures)]
    has_rivals, fair = players > 1, _fair_share(study)
    if has_rivals:
        by_seat = [*rows(seats, lambda s: s.seats), *unwon]
        yield Section(say("by_seat").message, columns, by_seat, ".1%", fair)
    by_bot = [*rows(bots, lambda s: s.bots), *unwon]
    yield Section(say("by_bot").message, columns, by_bot, ".1%", fair)

    own = list(dict.fromkeys(name for summary in summaries for name in summary.figures))
    means = [
        *rows([length, say("steps").message], lambda s: (s.length, s.steps)),
        *(rows([say("lead_changes").message], lambda s: [s.lead_changes]) if has_rivals else ()),
        *rows(
            [words.say(f"figure.{name}").message for name in own],
            lambda s: [s.figures.get(name) for name in own],
        ),
    ]
    yield Section(say("means").message, columns, means, ",.2f")

    for name in dict.fromkeys(name for summary in summaries for name in summary.labels):
        yield _labelled(study, name, columns)
    if len(summaries) > 1:
        yield from _differences(study, columns, [*(seats if has_rivals else ()), *bots], length)


def _fair_share(study: Study) -> float | None:
    """What each rival would win if all were even, unless that differs among the variants."""
    won = {1 - one.no_winner.share - one.cut_off.share for one in study.summaries}
    return won.pop() / len(study.bots) if len(won) == 1 and len(study.bots) > 1 else None


def _labelled(study: Study, name: str, columns: list[str]) -> Section:
    kind = game_type(study.game)
    found = [{one.label: one for one in s.labels.get(name, ())} for s in study.summaries]
    labels = list(dict.fromkeys(label for variant in found for label in variant))
    shows_wins = name in kind.observer_type.wins_by

    def figure(one: Label | None) -> Figure:
        return _figure(one.won if one and shows_wins else one)

    rows = [(label, [figure(variant.get(label)) for variant in found]) for label in labels]
    if shows_wins:
        rows.sort(key=lambda row: -(row[1][0].value or 0))
    title = kind.catalogue().say(f"figure.{name}").message
    if len(rows) > MOST_LABELS:
        title = say("only_some", title=title, shown=MOST_LABELS, count=len(rows)).message
    return Section(title, columns, rows[:MOST_LABELS], ".1%")


def _differences(
    study: Study, columns: list[str], labels: list[str], length: str
) -> Iterator[Section]:
    changes = [summary.difference for summary in study.variants if summary.difference]
    wins = [[*change.seats, *change.bots][-len(labels) :] for change in changes]
    rows = [(label, [*map(_figure, row)]) for label, *row in zip(labels, *wins, strict=True)]
    yield Section(say("more_wins", first=columns[0]).message, columns[1:], rows, "+.1%", 0)
    longer = [(length, [_figure(change.length) for change in changes])]
    yield Section(say("longer", first=columns[0]).message, columns[1:], longer, "+,.2f")


def _figure(one: Measure | None) -> Figure:
    match one:
        case Rate(wins=value) | Mean(mean=value) | Label(share=value) | Share(share=value):
            # A rate of no games is all interval.
            is_blank = (one.low, one.high) == (0, 1) and not isinstance(one, Mean)
            return _figure(None) if is_blank else Figure(value, one.low, one.high)
        case _:
            return Figure(None, None, None)


def _column(study: Study, summary: Summary) -> str:
    return f"{study.sweep}={summary.value}" if study.sweep else ""


def _option(value: object) -> str:
    if isinstance(value, list | tuple):
        is_nested = any(isinstance(part, list | tuple) for part in value)
        return (";" if is_nested else ",").join(map(_option, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
