import gzip
import json
import random
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from meadhall.web.waiting.deflate import GzipStream
from tests.support.people import playable, start_match

WORDS = [random.Random(seed).randbytes(size) for seed, size in enumerate((1, 14, 300, 511, 512, 5000, 40_000))]


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(b"".join), min_size=1, max_size=12))
def test_each_piece_of_a_gzip_stream_can_be_read_at_once_and_the_whole_is_a_gzip_file(pieces):
    stream, reader, sent = GzipStream(), zlib.decompressobj(31), b""
    for piece in pieces:
        sent += (compressed := stream.compress(piece))
        assert reader.decompress(compressed) == piece
    assert gzip.decompress(sent + stream.end()) == b"".join(pieces)


def play(players, url, moves):
    choices = random.Random(1)
    for _ in range(moves):
        mover = players[players[0].match(url)["to_act"][0]]
        match = mover.match(url)
        assert mover.answer(match, choices.choice(playable(match))).ok
        yield


def test_every_kind_of_offer_gets_the_same_frames_and_a_plain_one_gets_under_500_bytes_a_move(person, connect):
    players = [person(f"Player {seat}") for seat in range(4)]
    url = start_match(players, "through-the-ages")
    offers = [None, {}, {"server_no_context_takeover": True}, {"server_max_window_bits": 9}]
    peers = [connect(players[0], f"{url}/socket", offer) for offer in offers]
    assert ["Sec-WebSocket-Extensions" in peer.reply.headers for peer in peers] == [False, True, True, True]
    for peer in peers:
        peer.receive()
        peer.bytes_received = 0
    for _ in play(players, url, 30):
        frames = [peer.receive() | {"server_time": None} for peer in peers]
        assert frames == [frames[0]] * len(peers)
        assert peers[1].ask({"type": "ping", "id": "between"})["ack"] == "between"
    assert peers[1].bytes_received < 30 * 500 < peers[0].bytes_received / 10


@pytest.mark.parametrize(("accepted", "encoding"), [("gzip", "gzip"), ("br, gzip;q=0", None), ("identity", None)])
def test_an_event_stream_is_gzipped_if_that_is_accepted(duel, accepted, encoding):
    ada, _, url = duel
    headers = {"Accept": "text/event-stream", "Accept-Encoding": accepted}
    with ada.request("GET", f"{url}/events", headers, stream=True) as reply:
        assert ada.post(f"{url}/resign").ok
        body = reply.raw.read()
    assert (reply.headers.get("Content-Encoding"), "Accept-Encoding" in reply.headers["Vary"]) == (encoding, True)
    lines = (gzip.decompress(body) if encoding else body).splitlines()
    assert [json.loads(line[5:])["version"] for line in lines if line.startswith(b"data:")] == [1, 2]
