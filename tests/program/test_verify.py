import json

import pytest
from games import NAMES, double_ron, four_players, liability, three_players
from reviewing import each_format, review, tenpai
from writers import to_json, to_majsoul, to_mjai, to_xml

from table import Table


@each_format
@pytest.mark.parametrize(("game", "wins", "draws"), [(four_players, 4, 2), (three_players, 2, 0)])
def test_every_result_is_verified(write, game, wins, draws):
    names = NAMES[: game()[0].players]
    status, report = review(write(game(), names), "--verify")
    assert (report.get("error"), report["disagreements"]) == (None, [])
    assert (status, report["wins"], report["draws"], report["names"][:2]) == (0, wins, draws, NAMES[:2])


@each_format
@pytest.mark.parametrize("index", range(5))
def test_a_wrong_payment_is_a_disagreement(write, index):
    game = four_players()
    (game[index].draw_result or game[index].wins[0][2:])[0][0] += 100
    status, report = review(write(game, NAMES), "--verify")
    assert (status, len(report["disagreements"])) == (1, 1)


@each_format
def test_a_tile_that_is_not_held_is_damage(write):
    game = four_players()
    next(move for move in game[1].moves if move.kind == "discard" and move.seat == 2).tile = 120
    status, report = review(write(game, NAMES), "--verify")
    assert (status, report["rounds"]) == (1, 1)
    assert report["error"]["round"] == "East 2"
    assert report["error"]["message"] == "turn 1: seat 2 may not discard 4z: the hand does not hold the tiles"


def drawn(table):
    return table.exhaust([0] * 4)


def kuikae_with_a_red_five():
    table = Table(0, {1: "055m"}, "5m").draw("5m").discard()
    return drawn(table.call("pon", 1, "55m").discard("0m"))


def pon_of_the_last_discard():
    table = Table(0, {3: "77z1m"}, "77z")
    return drawn(table.turns(table.draws_left - 1).draw("7z").discard().call("pon", 3, "77z").discard("1m"))


def riichi_kan_of_tiles_held_before():
    table = Table(0, {0: "111123m78999p11z"}, "2z4m").draw("2z").discard(riichi=True).turns(3)
    return drawn(table.draw("4m").declare("ankan", "1111m"))


def a_fifth_kan():
    table = Table(0, {0: "111122223333m4z", 1: "555z"}, "4445z6666p")
    for tiles, draw in [("1111m", "4z"), ("2222m", "4z"), ("3333m", "4z")]:
        table.draw(draw).declare("ankan", tiles).show("6p")
    table.draw("5z").declare("ankan", "4444z").show("6p").draw().discard("5z")
    return drawn(table.call("daiminkan", 1, "555z").draw())


def riichi_far_from_ready():
    return drawn(Table(0, {0: "147m258p369s1234z"}).draw().discard(riichi=True))


def a_changed_hand_in_riichi():
    table = Table(0, {0: "1112345678999m"}, "67z").draw("6z").discard(riichi=True)
    return drawn(table.turns(3).draw("7z").discard("1m"))


def ron_after_a_pass():
    table = Table(0, {3: "234m45688p34678s"}, "25s").draw("2s").discard().draw("5s").discard()
    return table.win(3, [0, -2000, 0, 2000], 30, {7: 1, 8: 1})


def a_draw_with_tiles_left():
    return drawn(Table(0, {}).turns(6))


@each_format
@pytest.mark.parametrize(
    ("play", "turn", "seat", "rule"),
    [
        (kuikae_with_a_red_five, 1, 1, "kuikae"),
        (pon_of_the_last_discard, 18, 3, "only_ron"),
        (riichi_kan_of_tiles_held_before, 2, 0, "hand_is_fixed"),
        (a_fifth_kan, 1, 1, "fifth_kan"),
        (riichi_far_from_ready, 1, 0, "not_ready"),
        (a_changed_hand_in_riichi, 2, 0, "hand_is_fixed"),
        (ron_after_a_pass, 1, 3, "temporary_furiten"),
        (a_draw_with_tiles_left, 2, 1, "no_such_ending"),
    ],
)
def test_illegal_play_is_named_and_the_next_round_still_checked(write, play, turn, seat, rule):
    status, report = review(write([play(), liability()], NAMES), "--verify")
    (found,) = report["disagreements"]
    assert (found["round"], found["turn"], found["seat"], found["rule"]) == ("East 1", turn, seat, rule)
    assert (status, report["wins"], "error" in report) == (1, 1, False)


@pytest.mark.parametrize(("points", "rules"), [(900, ["riichi_needs_points"]), (1000, [])])
def test_riichi_needs_a_thousand_points(points, rules):
    table = Table(0, {0: "1112345678999m"}, "7z5m").draw("7z").discard(riichi=True).draw("5m").discard()
    log = to_mjai([table.win(0, [49000, -48000, 0, 0], 40, {46: 13})], NAMES)
    report = review(log.replace("[50000,", f"[{points},"), "--verify")[1]
    assert [found["rule"] for found in report["disagreements"]] == rules


@each_format
def test_one_seat_cannot_win_twice(write):
    twice = double_ron()
    twice.wins[1] = twice.wins[0]
    assert "second result" in review(write([twice], NAMES), "--verify")[1]["error"]["message"]


@pytest.mark.parametrize(
    ("part", "place", "message"),
    [
        (0, 0, "the round: the log has South 2, 1 honba, tenpai finds South 1, 1 honba"),
        (0, 1, "the round: the log has South 1, 2 honba, tenpai finds South 1, 1 honba"),
        (0, 2, "the riichi sticks at the start: the log has 1, tenpai finds 0"),
        (1, 3, "the scores at the start: the log has 52400 61300 81300 6001, tenpai finds"),
    ],
)
def test_a_round_must_start_where_the_last_one_ended(part, place, message):
    game = four_players()
    game[4] = Table(4 + ((part, place) == (0, 0)), {}, honba=1).turns(70).exhaust([0] * 4)
    log = json.loads(to_json(game, NAMES))
    log["log"][4][part][place] += (part, place) != (0, 0)
    (found,) = review(json.dumps(log), "--verify")[1]["disagreements"]
    assert found["message"].startswith(message)


def messages(log, *flags):
    return [found["message"] for found in review(log, "--verify", *flags)[1]["disagreements"]]


def test_the_end_of_a_game_is_checked():
    """Seat 3 is liable for a yakuman, and falls below zero."""
    first = to_xml([liability()], NAMES).replace("500", "250")
    ended = first.replace("<AGARI", '<AGARI owari="250,5.0,250,-15.0,570,67.0,-70,-57.0"')
    assert messages(ended) == []
    assert "the placement points" in messages(ended.replace("67.0", "67.1"))[0]
    assert "the final scores" in messages(ended.replace('owari="250', 'owari="251'))[0]
    assert "should go on to East 3" in messages(ended, "--rule", "ends_below_zero=no")[0]
    whole = json.loads(to_json(four_players()[1:3], NAMES))
    for each in whole["log"]:
        each[1] = [score - 25000 for score in each[1]]
    assert messages(json.dumps(whole)) == ["the game should have ended with East 2"]
    assert messages(json.dumps(whole | {"rule": {"disp": "友人戦南喰赤"}})) == []


def four_han_thirty_fu(points):
    table = Table(0, {1: "234m45688p34678s"}, "2s", dora="7p").draw("2s").discard()
    return [table.win(1, [-points, points, 0, 0], 30, {7: 1, 8: 1, 52: 2})]


def test_the_rules_are_those_that_a_log_states():
    xml, tenhou, majsoul = (write(four_han_thirty_fu(8000), NAMES) for write in (to_xml, to_json, to_majsoul))
    stated = [
        xml.replace('type="169"', 'type="553"'),
        xml.replace('type="169"', 'type="1569"'),
        tenhou.replace("般南", "銀南"),
        majsoul.replace('"detail_rule": {}', '"detail_rule": {"have_qieshangmanguan": true}'),
    ]
    assert [messages(log) for log in stated] == [[]] * 4
    for log in (xml, tenhou, majsoul):
        assert "tenpai finds -7700" in messages(log)[0]
        assert messages(log, "--rules", "m-league") == messages(log, "--rule", "round_up_mangan=yes") == []
    assert "tenpai finds -7700" in messages(stated[0], "--rule", "round_up_mangan=no")[0]


@pytest.mark.parametrize(
    "room", ["友人戦南喰赤", "Friendly", "Casual Match", "玉の間南喰赤", "Jade Room South"]
)
def test_a_mahjong_soul_room_has_double_yakuman(room):
    table = Table(0, {1: "222444m666p333s7z"}, "7z").draw("7z").discard()
    log = to_json([table.win(1, [-64000, 64000, 0, 0], 50, {41: 13})], NAMES)
    assert (len(messages(log)), messages(log.replace("般南喰赤", room))) == (1, [])


def test_a_room_may_have_two_red_5p():
    log = json.loads(to_json(four_han_thirty_fu(7700), NAMES))
    log["log"][0][2] = [46]
    log["log"][0][7] = [12, 13, 14, 23, 24, 52, 24, 52, 26, 33, 34, 38, 38]
    for place in (4, 10, 13):
        log["log"][0][place] = [11, 15, 16, 17, 18, 19, 21, 29, 31, 39, 41, 42, 43]
    assert "no 0p left" in review(json.dumps(log), "--verify")[1]["error"]["message"]
    assert review(json.dumps(log | {"rule": {"aka51": 1, "aka52": 2, "aka53": 1}}), "--verify")[0] == 0


def test_rules_that_are_given_must_suit_the_log():
    three = to_xml(three_players(), NAMES[:3])
    assert review(three, "--verify", "--rules", "majsoul")[0] == 0
    assert "has 3 players" in review(three, "--verify", "--rules", "ema-2025")[1]["error"]["message"]
    assert b"unknown rule" in tenpai("review", "--verify", "--rule", "nope=1", log=three).stderr
    assert "too_many_winners" in str(review(to_xml([double_ron()], NAMES), "--verify", "--rules", "wrc-2025"))


@pytest.mark.parametrize(
    ("rules", "changes"), [("tenhou", [-16000, 0, 32600, -16600]), ("ema-2025", [-16600, 0, 32600, -16000])]
)
def test_who_pays_the_counters_on_a_ron_with_liability(rules, changes):
    table = Table(1, {2: "123m9p147s556677z"}, "9p567z", honba=2)
    for dragon, discard in [("5z", "1s"), ("6z", "4s"), ("7z", "7s")]:
        table.draw(dragon).discard().call("pon", 2, dragon[0] + dragon).discard(discard)
    table.turns(1).draw("9p").discard().win(2, changes, 50, {39: 13})
    assert messages(to_mjai([table], NAMES), "--rules", rules) == []
