import unicodedata
import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st

from meadhall.players.look_alikes import skeletons
from meadhall.players.shown_names import distinct_names, shown_name, tidied
from tests.matchmaking.helpers import WALHALLA, items, open_table
from tests.support.people import ok, problem, start_match
from tests.support.waiting import eventually

ONE, OTHER, THIRD = "p-aaaabbbbccccdddd", "p-eeeeffffgggghhhh", "p-aaaazzzzccccdddd"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "Ada"),
        ("Ada", "ADA"),
        ("Ada", "\u0410d\u0430"),  # Cyrillic
        ("Ada", "A\u200bda"),
        ("Ada", "Ada\ufe0f"),
        ("Ada", "Ａｄａ"),
        ("Ada", "𝐀𝐝𝐚"),
        ("Ada B", "Ada \u00a0 B"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("Bill", "Bi11"),
        ("Tom", "Torn"),
        ("TOM", "Т0М"),
        ("José", "Jose\u0301"),
    ],
)
def test_names_that_read_alike_get_their_tags(one, other):
    assert distinct_names({ONE: one, OTHER: other}) == {ONE: f"{one} #aaaa", OTHER: f"{other} #eeee"}


@pytest.mark.parametrize(
    ("one", "other"), [("Ada", "Adam"), ("Ali", "All"), ("李明", "李朋"), ("علی", "رضا"), ("🐉", "🐲")]
)
def test_other_names_stay_as_they_are(one, other):
    assert distinct_names({ONE: one, OTHER: other}) == {ONE: one, OTHER: other}


def test_tags_grow_until_they_differ():
    assert distinct_names({ONE: "Ada", THIRD: "Ada"}) == {ONE: "Ada #aaaabbbb", THIRD: "Ada #aaaazzzz"}


@pytest.mark.parametrize("name", ["Hard bot", "hard  BOT 2", "Hаrd bot", "Deleted player", "Moderator", "Ada #eeee"])
def test_a_name_that_poses_as_the_servers_or_carries_a_tag_is_quoted(name):
    assert shown_name(ONE, name) == f"“{name}” #aaaa"


@pytest.mark.parametrize(
    "name", ["Nguyễn", unicodedata.normalize("NFD", "Nguyễn"), "སྒྲོལ་མ", "שָּׁלוֹם", "می\u200cخواهم", "👩‍👩‍👧"]
)
def test_no_script_loses_a_mark(name):
    assert tidied(name) == name


def test_stacked_accents_are_cut():
    accents = [chr(0x300 + number) for number in range(39)]
    assert tidied("Z" + "".join(accents)) == "Z" + "".join(accents[:4])
    assert tidied("Z" + "\u0301" * 39) == "Z\u0301"
    assert tidied("Z" + "\u0301\u200d" * 19).count("\u0301") == 1


@given(
    st.lists(
        st.sampled_from(["Ada", "ada", "Аda", "Ada #aaaa", "“Ada #aaaa” #aaaa", "Ada #aaab", "Bo", "Easy bot"]),
        max_size=7,
    )
)
def test_no_two_results_read_alike(names):
    shown = distinct_names({f"p-aaa{'abcdefg'[seat]}{'z' * 12}": name for seat, name in enumerate(names)})
    found = [skeleton for name in shown.values() for skeleton in skeletons(name)]
    assert len(found) == len(set(found)) == 2 * len(names)


def test_seats_never_read_alike_in_a_table_a_match_its_log_or_the_statistics(player):
    ada, twin, poser = player("Ada"), player("Аda"), player("Easy bot")
    wanted = [f"Ada #{ada.id[2:6]}", f"Аda #{twin.id[2:6]}", f"“Easy bot” #{poser.id[2:6]}"]
    table = open_table(ada, ["me", twin.id, poser.id], WALHALLA)
    assert [seat["name"] for seat in table["seats"]] == wanted

    url = start_match([ada, twin, poser, "bot:easy"], WALHALLA)
    assert ada.match(url)["names"] == [*wanted, "Easy bot"]
    assert [seat.get("name") for seat in items(ada, "/v1/me/matches")[0]["seats"]] == [*wanted, None]

    url = start_match([ada, twin], rated=True)
    ok(twin.post(f"{url}/resign"))
    assert wanted[1] in " ".join(
        event["text"] for version in items(ada, f"{url}/events") for event in version["events"]
    )
    (listed,) = eventually(lambda: items(ada, "/v1/stats/matches", player=ada.id))
    eventually(
        lambda: [seat["name"] for seat in items(ada, "/v1/stats/matches", player=ada.id)[0]["seats"]] == wanted[:2]
    )
    assert listed["rated"]


def test_two_deleted_players_are_told_apart(ada, bo, cy):
    url = start_match([ada, bo, cy], WALHALLA)
    for leaver in (bo, cy):
        leaver.delete("/v1/me")
    eventually(lambda: ada.match(url)["names"] == ["Ada", "Deleted player 2", "Deleted player 3"])


def found(person, q, **query):
    return {item["id"]: item["name"] for item in items(person, "/v1/players", q=q, **query)}


def test_search_goes_by_the_start_of_a_name_whatever_its_case_and_accents(player):
    stem = uuid.uuid4().hex[:8]
    elodie, elof, other = player(f"{stem} Élodie"), player(f"{stem} Elof"), player(f"x{stem} Elodie")
    assert list(found(player(), f"{stem.upper()} elo").items()) == [
        (elodie.id, f"{stem} Élodie"),
        (elof.id, f"{stem} Elof"),
    ]
    ok(other.request("PATCH", "/v1/me", json={"name": f"{stem} Elo"}))
    elof.delete("/v1/me")
    assert list(found(player(), stem)) == [other.id, elodie.id]
    assert found(player(), f"x{stem}") == {}


def test_results_on_different_pages_never_read_alike_and_a_tag_finds_one(player):
    name = uuid.uuid4().hex[:8]
    people = [player(name) for _ in range(3)]
    wanted = {one.id: f"{name} {ok(one.get('/v1/me'))['tag']}" for one in people}
    assert found(player(), name) == found(player(), name, limit=1) == wanted
    assert list(found(player(), wanted[people[1].id])) == [people[1].id]


@pytest.mark.parametrize("q", [None, "", " ", "a\x00", "a" * 61])
def test_a_search_needs_something_to_look_for(player, q):
    assert "q" in problem(player().get("/v1/players", q=q), 422)["errors"]
