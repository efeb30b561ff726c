"""`spacetable deck`."""

import asyncio
import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, get_args

import msgspec
from typer import Argument, Option, Typer

from spacetable import SpacetableError
from spacetable.app.jobs import ReadSheet
from spacetable.classroom.limits import LARGEST_SHEET_MB
from spacetable.classroom.sheets.model import OlderEncoding, SheetOptions, SheetReading
from spacetable.cli.terminal import show
from spacetable.engine import Catalogue
from spacetable.engine.documents import MEGABYTE
from spacetable.server.job_workers import JobWorkers

say = Catalogue("spacetable.engine", "spacetable.classroom.sheets").say

app = Typer(help="Situation cards for Mission: Emotions!, as spreadsheets.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[Path, Argument(help="A CSV, TSV, text, XLSX, XLS or ODS file.")],
    as_json: Annotated[bool, Option("--json", help="Print the cards as JSON.")] = False,
    emotion: Annotated[
        list[str] | None,
        Option(metavar="WORD=EMOTION", help="What a word means. May be repeated."),
    ] = None,
    encoding: Annotated[
        str | None,
        Option(metavar="NAME", help="Of an older text file whose letters look wrong, as in cp850."),
    ] = None,
) -> None:
    """Read a spreadsheet as an import would, and name each row at fault."""
    reading = _read(file, dict(map(_parse_choice, emotion or [])), encoding)
    if reading.problems:
        _show_problems(reading)
        raise SpacetableError(say("check_failed", source=str(file)))
    if as_json:
        print(json.dumps(_summary(reading), indent=2))
    else:
        _show_preview(reading, str(file))


def _read(file: Path, choices: dict[str, str], encoding: str | None) -> SheetReading:
    if encoding not in (None, *get_args(OlderEncoding)):
        raise SpacetableError(say("check_bad_encoding", choices=[*get_args(OlderEncoding)]))
    options = msgspec.convert({"choices": choices, "encoding": encoding}, SheetOptions)
    job = ReadSheet(_read_bytes(file), str(file), options)
    with closing(JobWorkers()) as workers:
        return asyncio.run(workers.run(job))


def _parse_choice(text: str) -> tuple[str, str]:
    word, _, emotion = text.partition("=")
    if not word.strip() or not emotion.strip():
        raise SpacetableError(say("check_bad_choice", text=text))
    return word, emotion


def _read_bytes(path: Path) -> bytes:
    """As much of the file as shows whether it is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_SHEET_MB * MEGABYTE + 1)
    except OSError as error:
        reason = say("unreadable", source=str(path), detail=str(error.strerror))
        raise SpacetableError(reason) from None


def _show_problems(reading: SheetReading) -> None:
    for problem in reading.problems:
        print(problem.message, file=sys.stderr)
    if any(not synonym.emotion for synonym in reading.synonyms):
        print(say("check_how_to_choose").message, file=sys.stderr)


def _summary(reading: SheetReading) -> dict[str, object]:
    return {
        "cards": [
            {
                "situation": card.situation,
                "emotions": card.emotions,
                "clue": card.clue,
                "why": card.why,
            }
            for card in reading.cards
        ],
        "synonyms": msgspec.to_builtins(reading.synonyms),
        "new_emotions": msgspec.to_builtins(reading.new_emotions),
        "warnings": msgspec.to_builtins(reading.warnings),
    }


def _show_preview(reading: SheetReading, source: str) -> None:
    show(say("check_cards", source=source, count=len(reading.cards)).message)
    for key, words in (
        ("check_synonym", reading.synonyms),
        ("check_new_emotion", reading.new_emotions),
    ):
        for word in words:
            show(say(key, word=word.word, emotion=word.emotion, rows=word.rows).message)
    for warning in reading.warnings:
        show(warning.message, style="yellow")
