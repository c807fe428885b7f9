"""Faults that other programs have had in reading, replaying and writing logs."""

import json

import pytest
from games import NAMES, double_ron, robbed_kan, ron_on_kita
from reviewing import each_format, review, tenpai
from writers import to_json, to_mjai

from table import Table


def as_mjai(log):
    result = tenpai("convert", "--to", "mjai", log=log)
    assert (result.returncode, result.stderr) == (0, b"")
    return list(map(json.loads, result.stdout.splitlines()))


def played_out(table):
    return table.turns(table.draws_left).exhaust([0] * 4)


@pytest.mark.parametrize(
    ("second", "tiles", "order"),
    [
        ("kakan", "6z", "kakan tsumo kakan 1p tsumo 2p dahai"),
        ("ankan", "7777z", "kakan tsumo ankan 1p 2p tsumo dahai"),
    ],
)
def test_two_kans_in_a_row_turn_both_indicators_in_order(second, tiles, order):
    table = Table(0, {1: "55667777z19m"}, "5566z12p")
    table.draw("5z").discard().call("pon", 1, "55z").discard("1m")
    table.draw("6z").discard().call("pon", 1, "66z").discard("9m").turns(3)
    table.draw("5z").declare("kakan", "5z").draw("6z").declare(second, tiles)
    log = to_json([played_out(table.show("1p").show("2p").draw().discard())], NAMES)
    events = [event["dora_marker"] if event["type"] == "dora" else event["type"] for event in as_mjai(log)]
    assert " ".join(events[events.index("kakan") :][:7]) == order


def test_a_discard_that_a_chi_and_a_pon_both_fit_goes_to_the_pon():
    table = Table(0, {1: "12m1z", 2: "33m2z"}, "33m")
    table.draw("3m").discard().call("pon", 2, "33m").discard("2z").turns(1)
    table.draw("3m").discard().call("chi", 1, "12m").discard("1z")
    events = as_mjai(to_json([played_out(table)], NAMES))
    assert [event["type"] for event in events if "consumed" in event] == ["pon", "chi"]


@pytest.mark.parametrize("consumed", ["23m", "32m"])
def test_kuikae_is_found_in_whatever_order_a_chi_lists_its_tiles(consumed):
    table = Table(0, {1: "234m"}, "1m").draw("1m").discard().call("chi", 1, consumed).discard("4m")
    assert review(to_mjai([played_out(table)], NAMES), "--verify")[1]["disagreements"][0]["rule"] == "kuikae"


@each_format
def test_a_ron_on_a_kita_is_paid_by_its_owner_and_is_no_chankan(write):
    (win,) = (event for event in as_mjai(write([ron_on_kita()], NAMES[:3])) if event["type"] == "hora")
    assert (win["target"], win["pai"], len(win["yakus"]), win["hora_points"]) == (1, "N", 1, 1300)


@each_format
def test_a_robbed_kan_keeps_ippatsu(write):
    (win,) = (event for event in as_mjai(write([robbed_kan()], NAMES)) if event["type"] == "hora")
    assert {"ippatsu", "chankan"} <= dict(win["yakus"]).keys()


@each_format
def test_counters_paid_to_a_second_winner_are_a_disagreement(write):
    table = double_ron()
    table.wins[1][2][:] = [-1600, 0, 1600, 0]
    status, report = review(write([table], NAMES), "--verify")
    assert (status, len(report["disagreements"])) == (1, 1)


def test_an_abort_pays_each_stick_once_and_nothing_of_the_round_before():
    hands = ["123456789m123p1z", "123456789p123s2z", "123456789s123m3z", "456789m456789p4z"]
    table = Table(1, dict(enumerate(hands)), "5677z")
    for tile in ("5z", "6z", "7z", "7z"):
        table.draw(tile).discard(riichi=True)
    *lines, _ = to_mjai([double_ron(), table.exhaust([0] * 4)], NAMES).splitlines()
    events = as_mjai("\n".join([*lines, '{"type": "ryukyoku"}']))
    start, abort = [event for event in events if event["type"] in ("start_kyoku", "ryukyoku")][1:]
    assert [event["type"] for event in events].count("reach_accepted") == 4
    assert (abort["deltas"], abort["scores"]) == ([0] * 4, [score - 1000 for score in start["scores"]])
