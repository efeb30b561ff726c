"""A record that is opened: keeping it, saving it, and playing on from its turning points."""

import json

import pytest
from playwright.sync_api import expect

import spacetable
from tests.support import games
from tests.support.between_us import track
from tests.support.sos_player import position

pytestmark = pytest.mark.browser

ALIKE = ("star-count", "rocket-roll", "flip-out")
"""They are reviewed and played on as Space Race is."""


def upload(screen, data, name="game.json"):
    screen.open("/replay").page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/json", "buffer": data}
    )
    return screen


def steps_kept_by_playing_on(server, screen):
    screen.tap("Play on")
    expect(screen.page.get_by_role("dialog", name="Play on from here")).to_be_visible()
    screen.button("Play", exact=True).tap()
    return [move[:2] for move in position(server, screen.code).moves]


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=pytest.mark.thorough) if game in ALIKE else game
        for game in spacetable.game_ids()
        if game != "emotions"
    ],
)
def test_play_goes_on_from_before_a_turning_point(server, device, game):
    match = games.finished(game, **({"template": 2} if game == "between-us" else {}))
    data = match.record().to_json()
    review = server.http.post("/api/records/review", content=data).json()
    moment = review["turning_points"][-1]
    start = moment["better"]["step"] if moment["better"] else moment["start"]
    # Chance that followed a choice is thrown with it, so play goes on from before the choice.
    start = max(step for step in range(start + 1) if match.moves[step].seat is not None)

    screen = upload(device(server), data)
    screen.open_reviews_figures()
    screen.page.get_by_role("button", name="Show me turning point").last.tap()
    expect(screen.button("Play", exact=True)).to_be_visible(timeout=30_000)
    assert steps_kept_by_playing_on(server, screen) == [move[:2] for move in match.moves[:start]]


def test_play_goes_on_from_where_the_viewer_went_or_from_before_the_end(server, device):
    match = games.finished("sos")
    acts = [step for step, move in enumerate(match.moves) if move.seat is not None]
    screen = upload(device(server), match.record().to_json())
    screen.page.get_by_role("slider").fill(str(len(acts)))
    assert len(steps_kept_by_playing_on(server, screen)) == acts[-1]

    screen.page.go_back()
    screen.open_reviews_figures()
    screen.tap("Show me turning point 1", "One move on")
    frame = int(screen.page.locator(".replay-viewer").get_attribute("data-frame"))
    assert len(steps_kept_by_playing_on(server, screen)) == acts[frame]


def test_an_opened_record_outlasts_a_reload_and_is_saved_as_it_came(server, device, inspect):
    record = {**json.loads(games.finished("sos").record().to_json()), "names": ["Zoë", "Ben"]}
    data = json.dumps(record, ensure_ascii=False).encode("utf-16")
    screen = upload(device(server), data, "Sunday.json")
    page = screen.page
    page.get_by_role("slider").fill("7")
    page.wait_for_url("**?move=7")
    page.reload()
    expect(page.locator(".replay-viewer")).to_have_attribute("data-frame", "7")
    inspect(screen, "replay-reloaded")
    with page.expect_download() as download:
        screen.tap("Save as a file")
    assert download.value.suggested_filename == "Sunday.json"
    assert download.value.path().read_bytes() == data


def test_a_tables_replay_saves_its_record(server, device):
    table = server.create({"name": "Ana"}, {"name": "Ben"})
    table.play()
    screen = device(server).open(f"/replay/{table.code}")
    expect(screen.button("Save as a file")).to_be_visible()
    with screen.page.expect_download() as download:
        screen.tap("Save as a file")
    assert download.value.suggested_filename == f"sos-{table.code}.json"
    assert download.value.path().read_bytes() == table.get("/record").content


def test_a_lessons_record_is_never_stored_so_a_reload_asks_first(server, device):
    screen = upload(device(server), games.finished("sos").record().to_json())
    page, asked = screen.page, []
    page.locator(".replay-viewer").wait_for()
    upload(screen, games.finished("emotions").record().to_json()).tap("One move on")
    assert page.evaluate("sessionStorage.length") == 0
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    assert asked == ["beforeunload"]
    expect(page.get_by_text("Open a saved game")).to_be_visible()


def test_a_track_or_a_pack_in_place_of_a_record_is_told_where_it_opens(server, device, inspect):
    screen = device(server)
    for text, words in [
        (
            spacetable.load("sos").default_pack(),
            "is a board or cards for S.O.S. in Space. It opens",
        ),
        (spacetable.load("flip-out").default_pack(), "--content"),
        (json.dumps({"game": "between-us", **track()}), 'in that game\'s "Compose your journey"'),
    ]:
        upload(screen, text.encode("utf-16"))
        expect(screen.page.locator(".replay-list [role=alert]")).to_contain_text(words)
    inspect(screen, "record-is-a-track")
