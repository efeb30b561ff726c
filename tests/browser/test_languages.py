"""Choosing a language, and playing in it."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spacetable
from tests.browser.test_weight import BYTES_ON_THE_WIRE
from tests.support import games, mars, sos
from tests.support.client import WEB
from tests.support.positions import Position
from tests.support.sos_player import play_to_the_end, position, tap_action
from tests.support.staging import stage

pytestmark = pytest.mark.browser
thorough = pytest.mark.thorough

LANGUAGES = sorted(path.stem for path in (WEB / "src/kit").glob("*.json"))
QUICK_BOTS = "if (location.host) localStorage.setItem('spacetable:bot-pause', '0')"
NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Blocked'); };"


def words(language, folder, key):
    """An entry of the client's folder, or else of the Python package."""
    own = WEB / "src" / folder / f"{language}.json"
    pythons = Path(spacetable.__file__).parent / folder / f"messages/{language}.json"
    entries = (json.loads(path.read_bytes()) for path in (own, pythons) if path.exists())
    return next(found[key] for found in entries if key in found)


def all_but_one_thorough(usual):
    return [pytest.param(one, marks=() if one == usual else thorough) for one in LANGUAGES]


def choose(phone, now, name):
    phone.tap(words(now, "pages/shared", "language"), name)


def expect_language(phone, language):
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


def start_sos(phone, language):
    phone.page.locator(".game-box").first.tap()
    phone.button(words(language, "pages/shared", "setup.play"), exact=True).tap()


def test_a_choice_rewords_the_page_in_place_and_lasts_until_it_is_taken_back(server, device):
    phone = device(server, locale="fr-CA").open()
    page = phone.page
    page.locator(".code-entry input").fill("BC")
    choose(phone, "fr", "العربية")
    expect(page.locator(".game-box").first).to_contain_text(words("ar", "games/sos", "title"))
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator(".code-entry input")).to_have_value("BC")
    phone.open()
    expect_language(phone, "ar")
    choose(phone, "ar", words("ar", "pages/shared", "language.browser"))
    expect_language(phone, "fr")
    assert page.evaluate("localStorage['spacetable:language']") is None


def test_a_guest_who_cannot_store_keeps_her_form_and_her_seat_and_has_her_own_words(server, device):
    table = server.create({"avatar": "fox"}, {"name": "Cat", "avatar": "cat"}, {})
    host = device(server, locale="fr").sit_at(table)
    guest = device(server, script=NO_STORAGE, is_new=True).open(f"/t/{table.code}")
    guest.page.get_by_role("textbox").fill("Ida")
    choose(guest, "en", "Deutsch")
    expect_language(guest, "de")
    guest.button(words("de", "pages/table", "join.go"), exact=True).tap()

    def expect_names(phone, language):
        fox = words(language, "table", "avatar.fox")
        expect(phone.page.locator(".player-name")).to_have_text([fox, "Cat", "Ida"])
        expect(phone.page).to_have_title(re.compile(words(language, "games/sos", "title")))

    expect_names(guest, "de")
    guest.tap(words("de", "pages/table", "menu"))
    choose(guest, "de", "Español")
    expect_names(guest, "es")
    expect_names(host, "fr")
    guest.tap(words("es", "pages/table", "menu"))
    expect(guest.button(words("es", "pages/table", "seats.title"))).to_be_visible()


@thorough
def test_words_that_cannot_be_fetched_change_nothing_and_are_asked_for_again(server, device):
    phone = device(server).open()
    phone.page.route("**/words-de-*", lambda route: route.abort())
    choose(phone, "en", "Deutsch")
    expect(phone.notice).to_be_visible()
    expect_language(phone, "en")
    phone.page.unroute_all()
    phone.tap("Deutsch")
    expect_language(phone, "de")


@thorough
def test_a_race_against_a_robot_waits_for_the_choice_and_goes_on(server, device):
    phone = device(server).sit_at(
        server.create({"avatar": "fox"}, {"bot": "random"}, game="space-race")
    )
    phone.tap("Start")
    expect(phone.table).not_to_have_attribute("data-seq", "1")
    phone.tap("Menu", "Language")
    expect(phone.table).to_have_attribute("data-status", "paused")
    phone.tap("Deutsch")
    expect(phone.table).to_have_attribute("data-status", "playing")
    word = words("de", "games/space_race", "word")
    expect(phone.page.locator(".letters").first.locator("b")).to_have_text(list(word))


@thorough
def test_the_story_of_a_space_race_spells_the_languages_own_word(server, device):
    match = games.finished("space-race")
    start = Position(match.game)
    start.moves = [move[:2] for move in match.moves]
    phone = device(server, locale="fr").sit_at(
        stage(server, [{"name": "Ana"}, {"name": "Ben"}], start)
    )
    phone.tap(
        words("fr", "kit", "close"),
        words("fr", "pages/table", "menu"),
        words("fr", "pages/table", "story"),
    )
    for letter in words("fr", "games/space_race", "word"):
        line = words("fr", "games/space_race", "letter").partition("</player>")[2]
        pattern = re.escape(line).replace(r"\{letter\}", rf"\W?{letter}\W?")
        expect(phone.page.get_by_text(re.compile(pattern)).first).to_be_attached()


@thorough
def test_a_card_of_mars_is_translated_unless_it_was_edited(server, device):
    edited, usual = mars.SUIT[:2]
    cards = [
        card | {"name": "Moon Boots"} if card["id"] == edited else card
        for card in mars.pack()["abilities"]
    ]
    table = stage(server, [{"avatar": "fox"}], mars.position(abilities=cards))
    suit = device(server, locale="de").sit_at(table).page.locator(".mars-suit")
    expect(suit).to_contain_text("Moon Boots")
    expect(suit).to_contain_text(words("de", "games/mars/cards", f"abilities.{usual}.name"))


@pytest.mark.parametrize("language", all_but_one_thorough("ar"))
def test_sos_is_played_to_its_end_with_only_this_language_fetched(server, device, language):
    phone, fetched = device(server, locale=language, script=QUICK_BOTS), set()
    phone.page.on("request", lambda one: fetched.update(re.findall(r"/words-(\w+)-", one.url)))
    start_sos(phone.open(), language)
    assert len(play_to_the_end(phone)) >= 6
    match = position(server, phone.code)
    assert match.names == ("Fox", "Pip")
    names = [words(language, "table", "avatar.fox"), words(language, "bots", "bot.level-1")]
    winner = names[match.state.outcome.winners[0]]
    expect(phone.page.get_by_role("dialog").get_by_role("heading").first).to_contain_text(winner)
    assert fetched == {language}


def stored(server, code):
    """A table's set-up and log, less what differs between any two tables: tokens, ids and times."""

    def alike(fields):
        return {
            key: fields[key] for key in fields.keys() - {"holder", "request", "ms", "created_ms"}
        }

    queries = (
        "SELECT setup FROM tables WHERE code = ?",
        "SELECT body FROM entries WHERE code = ? ORDER BY seq",
    )
    with closing(sqlite3.connect(server.data / "spacetable.db")) as database:
        rows = [row for query in queries for (row,) in database.execute(query, [code])]
    return [json.loads(row, object_hook=alike) for row in rows]


@thorough
def test_a_table_and_its_record_are_the_same_whatever_the_language(server, device):
    match = next(m for seed in range(9) if (m := sos.bot_game(2, seed)).moves[-1].seat == 0)
    last_move = sos.Position(match.game).play(*(move.action for move in match.moves[:-1]))
    found = {}
    for language in LANGUAGES:
        phone = device(server, locale=language).open()
        with phone.page.expect_request("**/api/tables") as asked:
            start_sos(phone, language)
        request = asked.value.post_data_json | {"id": None}
        opened = stored(server, phone.code)
        table = stage(server, request["seats"], last_move)
        tap_action(phone.sit_at(table), match.moves[-1].action)
        record = json.loads(server.record(table.code))
        record["moves"] = [move[:2] for move in record["moves"]]
        found[language] = (
            request,
            opened[0],
            opened[1]["change"]["seats"],
            stored(server, table.code),
            record,
        )
    assert found == dict.fromkeys(LANGUAGES, found["en"])


@pytest.mark.parametrize("language", all_but_one_thorough("ar"))
def test_the_home_page_is_under_150_kb(server, device, language):
    page = device(server, locale=language).open().page
    page.locator(".game-box").last.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    assert 30_000 < page.evaluate(BYTES_ON_THE_WIRE) < 150_000


@thorough
def test_the_offline_site_has_every_language_with_no_network(file_host, visitor):
    phone = visitor().open().wait_until_ready()
    file_host.stop()
    phone.context.set_offline(True)
    phone.open().start()
    now = "en"
    for language, name in {
        "es": "Español",
        "fr": "Français",
        "ar": "العربية",
        "de": "Deutsch",
    }.items():
        phone.tap(words(now, "pages/table", "menu"))
        choose(phone, now, name)
        expect(phone.page.locator(".player-name").first).to_have_text(
            words(language, "table", "avatar.fox")
        )
        now = language
    phone.reload()
    expect_language(phone, "de")


@thorough
def test_a_site_whose_script_fails_says_so_in_the_browsers_language(file_host, visitor):
    file_host.types[".js"] = "text/plain"
    alert = visitor(locale="es-MX").open().page.get_by_role("alert")
    expect(alert).to_have_text(words("es", "browser", "script_failed"))
