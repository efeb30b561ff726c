"""Children's and decks' languages, over HTTP."""

import pytest

from tests.support.classroom import Teacher, act, card, child


@pytest.fixture
def teacher(server):
    return Teacher(server)


def test_a_childs_language_is_told_to_the_lessons_devices_and_to_nobody_else(server, teacher):
    names = ("ana", "ben", "cy", "dee", "eli")
    teacher.enrol(*map(child, names[:4]), child("eli", language="ar"))
    lesson = teacher.open_lesson(*names)
    assert lesson.look()["languages"] == [["", ""], ["", "ar"], [""]]
    assert '"ar"' not in server.http.get(f"/api/tables/{lesson.code}").text
    bearer = {"Authorization": f"Bearer {lesson.token}"}
    record = server.http.get(f"/api/tables/{lesson.code}/record", headers=bearer)
    assert record.is_success
    assert '"ar"' not in record.text


def test_a_merge_keeps_a_language_that_only_one_of_the_two_has(teacher):
    teacher.enrol(child("ana", language="es"), child("anna"), child("ann", language="fr"))
    assert teacher.do("POST", "children/ana/merge", json={"into": "anna"})["language"] == "es"
    assert teacher.do("POST", "children/ann/merge", json={"into": "anna"})["language"] == "es"


def test_languages_survive_a_backup_and_a_deck_file(server, teacher):
    teacher.enrol(child("ana", language="ar"))
    teacher.save("mazo", card("uno", "sad", child="girl"), language="es")
    for saved, opened in (("decks/mazo/file", "deck-files"), ("backup", "backup")):
        other = Teacher(server)
        other.do("POST", opened, content=teacher.ask("GET", saved).content)
        deck = [*other.decks.values()][-1]
        assert (deck["language"], deck["cards"][0]["child"]) == ("es", "girl")
    assert other.roster[0]["language"] == "ar"


def test_a_table_says_its_decks_language_and_who_is_on_the_card(teacher):
    teacher.save("mazo", card("uno", "sad", picture="dropped-cone"), language="es")
    view = act(teacher.open_table("Ana", deck="mazo"), "roll").look()["view"]
    assert view["language"] == "es"
    assert (view["card"]["child"], view["card"]["has_own_words"]) == ("girl", True)


@pytest.mark.parametrize("language", ["Spanish", "es\n", "../es", "e"])
def test_what_is_no_languages_tag_is_refused(teacher, language):
    assert teacher.save("mazo", language=language).is_client_error
    body = {"children": [child("ana", language=language)]}
    assert teacher.ask("POST", "children", json=body).is_client_error
