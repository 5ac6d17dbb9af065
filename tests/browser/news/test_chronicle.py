"""How events are put into rounds and turns, and which of them are new. Each event here is its own telling."""

import pytest

READ = """async ([versions, seat]) => {
  const { Chronicle } = await import("/client/news/chronicle.js");
  const { lastMove, lastTurn, movesSince } = await import("/client/news/since.js");
  let told = 0;
  const chronicle = new Chronicle({ sight: {}, ask: (use) => use({ tells: (event) => ((told += 1), event) }) });
  const entries = versions.map((events, index) => ({ version: index + 1, events, yours: events[0].yours }));
  for (const { version } of entries) chronicle.read(entries, { version, seat });
  const turnsOf = ({ turns }) => turns.map(({ seat, lines }) => [seat, lines.map(({ text }) => text).join(" ")]);
  return {
    told,
    rounds: chronicle.rounds.map(turnsOf),
    log: chronicle.log.map(({ text }) => text).join(" "),
    since: [lastMove, lastTurn].map((since) => since(chronicle, seat, entries.length)),
    justMade: movesSince(chronicle, seat, lastTurn(chronicle, seat, entries.length)),
  };
}"""
ADAS_TURN = [[{"text": "ada", "turn": 0}], [{"text": "ends", "yours": True}, {"text": "bo", "turn": 1}]]
BOS_ATTACK = [
    [{"text": "attack"}],
    [{"text": "defence", "yours": True}],
    [{"text": "ends"}, {"text": "ada", "turn": 0}],
]


@pytest.fixture(scope="module")
def read(browser, stack):
    page = browser.new_page()
    page.goto(f"{stack.url}/#/account")
    yield lambda versions, seat=0: page.evaluate(READ, [versions, seat])
    page.close()


def test_an_answer_within_a_rivals_turn_wipes_no_news(read):
    assert read([*ADAS_TURN, *BOS_ATTACK[:2]])["since"] == [2, 2]
    assert read([*ADAS_TURN, *BOS_ATTACK])["since"] == [2, 2]


def test_the_news_lasts_through_the_players_own_turn(read):
    moved = [*ADAS_TURN, *BOS_ATTACK, [{"text": "builds", "yours": True}]]
    assert read(moved)["since"] == [6, 2]
    assert read(moved)["justMade"] == [6], "her answer in version 4 was part of Bo's turn, and stays news"
    assert read([*moved, ADAS_TURN[1]])["since"] == [7, 7]


def test_to_a_spectator_the_last_finished_turn_is_new(read):
    assert read([*ADAS_TURN, *BOS_ATTACK], seat=None)["since"] == [1, 1]


def test_a_cause_that_is_stored_last_is_told_first_and_an_undone_version_only_as_taken_back(read):
    push = [{"text": "bo", "turn": 1}, {"text": "pushed"}, {"text": "steps", "leads": True}]
    reading = read([push, [{"text": "slip"}], [{"text": "undo", "type": "undone", "version": 2}]])
    assert reading["rounds"] == [[[1, "bo steps pushed Taken back: slip"]]]
    assert reading["log"] == "bo pushed steps Taken back: slip"


def test_a_game_that_tells_nothing_is_grouped_by_seat_and_each_event_is_read_once(read):
    reading = read(
        [[{"text": "hits", "seat": move % 2}, {"text": "falls", "seat": 1 - move % 2}] for move in range(3000)]
    )
    assert reading["rounds"][0][:2] == [[0, "hits falls"], [1, "hits falls"]]
    assert [len(turns) for turns in reading["rounds"]] == [30] * 100
    assert reading["told"] == 6000
