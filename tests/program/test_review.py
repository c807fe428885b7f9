import gzip
import json
import subprocess
from urllib.parse import quote
from xml.dom import minidom

import pytest
from games import NAMES, double_ron, four_players, kans_and_a_draw, liability, mistakes, three_players
from table import Table
from writers import WRITERS, to_json, to_mjai, to_xml

each_format = pytest.mark.parametrize("write", WRITERS.values())


def review(log, *flags):
    """The exit status, and the report on a log given on standard input."""
    result = subprocess.run(
        ["tenpai", "review", "--json", *flags, "-"],
        input=log if isinstance(log, bytes) else log.encode(),
        capture_output=True,
    )
    return result.returncode, json.loads(result.stdout.splitlines()[0])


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
def test_a_cut_anywhere_keeps_the_rounds_before_it(write):
    log = write(four_players(), NAMES).encode()
    reports = [review(log[: len(log) * part // 23], "--verify")[1] for part in range(23)]
    assert all(report["error"]["code"] == "bad_log" and not report["disagreements"] for report in reports)
    assert [report["rounds"] for report in reports] == sorted(report["rounds"] for report in reports)
    assert reports[-1]["rounds"] == 4


@each_format
def test_a_tile_that_is_not_held_is_damage(write):
    game = [double_ron(), liability(), kans_and_a_draw()]
    next(move for move in game[1].moves if move.kind == "discard" and move.seat == 2).tile = 120
    status, report = review(write(game, NAMES), "--verify")
    assert (status, report["rounds"]) == (1, 1)
    assert (report["error"]["round"], report["error"]["message"]) == ("East 2", "seat 2 does not hold 4z")


def test_logs_as_people_save_them():
    xml, tenhou, mjai = (write(four_players(), NAMES) for write in WRITERS.values())
    pretty = [
        minidom.parseString(xml).toprettyxml(),
        json.dumps(json.loads(tenhou), indent=2),
        "\n\n".join(json.dumps(json.loads(line), indent=2) for line in mjai.splitlines()),
    ]
    for text in pretty:
        log = ("\ufeff" + text.replace("\n", "\r\n")).encode()
        for saved in (log, gzip.compress(log)):
            status, report = review(saved, "--verify")
            assert (status, report["wins"]) == (0, 4)


def test_other_ways_to_save_a_log():
    xml, tenhou, mjai = (write(four_players(), ["type", "log", *NAMES[2:]]) for write in WRITERS.values())
    array = json.dumps([json.loads(line) for line in mjai.splitlines()])
    two_streams = gzip.compress(xml[:900].encode()) + gzip.compress(xml[900:].encode())
    for saved in (tenhou, array, two_streams, f"https://tenhou.net/6/#json={quote(tenhou)}&ts=0\n"):
        status, report = review(saved, "--verify")
        assert (status, report["wins"]) == (0, 4)
    assert review(array[:-200], "--verify")[1]["rounds"] == 4


@each_format
def test_games_that_are_joined_are_not_taken_for_one(write):
    status, report = review(write(four_players(), NAMES) + write([mistakes()], NAMES[::-1]), "--verify")
    assert (status, report["rounds"], report["names"]) == (1, 5, NAMES)


@each_format
def test_play_that_breaks_the_rules_is_found(write):
    twice = double_ron()
    twice.wins[1] = twice.wins[0]
    junk = Table(0, {0: "147m258p369s1234z"}).draw().discard(riichi=True)
    changed = (
        Table(0, {0: "1112345678999m"}, "7z").draw().discard(riichi=True).turns(3).draw("7z").discard("1m")
    )
    passed = Table(0, {3: "234m45688p34678s"}, "25s").draw("2s").discard().draw("5s").discard()
    for table, fault in [
        (junk.turns(junk.draws_left).exhaust([0] * 4), "in riichi, but not ready"),
        (changed.turns(changed.draws_left).exhaust([0] * 4), "changes the hand in riichi"),
        (passed.win(3, [0, -2000, 0, 2000], 30, {7: 1, 8: 1}), "had let a wait pass"),
        (twice, "second result"),
    ]:
        status, report = review(write([table], NAMES), "--verify")
        assert status != 0
        assert fault in json.dumps(report)


def test_the_last_discard_of_a_round_is_judged():
    dealt_in = Table(0, {0: "1112345678999m"}, "7z6z5m").draw("7z").discard(riichi=True).draw("6z").discard()
    dealt_in.turns(3).draw("5m").discard().win(0, [49000, -48000, 0, 0], 40, {46: 13})
    findings = review(to_xml([dealt_in], NAMES), "--player", "1")[1]["findings"]
    assert [finding["dealt_in"] for finding in findings] == [False, True]

    passed = Table(0, {2: "123m456p789s35s33z"}, "4444s")
    passed.turns(passed.draws_left - 1).draw("4s").discard().exhaust([0] * 4)
    last = review(to_xml([passed], NAMES), "--player", "2")[1]["findings"][-1]
    assert (last["type"], last["points"]) == ("passed_win", 1300)


def test_without_a_player_it_lists_them(tmp_path):
    (tmp_path / "game").write_text(to_xml([mistakes()], NAMES))
    assert (
        ", ".join(NAMES)
        in subprocess.run(["tenpai", "review", tmp_path], capture_output=True, text=True).stderr
    )


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_log_over_16_mb_is_refused(pack):
    assert review(pack(b" " * (16 * 2**20 + 1)), "--verify")[1]["error"]["code"] == "too_large"


def test_a_later_call_of_a_repeated_discard_is_put_in_order():
    table = Table(0, {2: "77z1m"}, "77z").draw("7z").discard().turns(3)
    table.draw("7z").discard().call("pon", 2, "77z").discard("1m")
    table.turns(table.draws_left).exhaust([0, 0, 0, 0])
    assert review(to_json([table], NAMES), "--verify")[0] == 0


@each_format
def test_findings_and_the_commands_that_show_them(write):
    _, report = review(write([mistakes()], NAMES), "--player", "Ann")
    first = {finding["type"]: finding for finding in reversed(report["findings"])}
    shown = {
        kind: json.loads(subprocess.check_output([*finding["command"].split(), "--json"]))
        for kind, finding in first.items()
    }

    assert (first["wait"]["turn"], first["wait"]["tiles"], first["wait"]["better"]) == (2, ["6s"], "3s")
    points = {row["tile"]: row["expected_points"] for row in shown["wait"]["discards"]}
    assert first["wait"]["points"] == pytest.approx(points["3s"] - points["6s"], abs=0.1)
    assert (first["no_yaku"]["turn"], shown["no_yaku"]["waits"][0]["ron"]["verdict"]) == (1, "no_yaku")
    assert (first["passed_win"]["points"], shown["passed_win"]["tsumo"]["points"]) == (1500, 1500)
    assert shown["furiten"]["furiten"] != "none"
    against = [finding for finding in report["findings"] if finding["type"] == "against_riichi"]
    assert [finding["threats"][0]["safety"] for finding in against[:3]] == ["genbutsu", "suji", "neither"]
    assert report["summary"]["judged"] == 2


def test_a_review_sees_nothing_of_the_other_hands():
    events = [json.loads(line) for line in to_mjai([mistakes()], NAMES).splitlines()]
    for event in events:
        if event["type"] == "start_kyoku":
            event["tehais"][1:] = [["?"] * 13] * 3
        if event["type"] == "tsumo" and event["actor"] != 0:
            event["pai"] = "?"
    assert review("\n".join(map(json.dumps, events)), "--player", "0") == review(
        to_xml([mistakes()], NAMES), "--player", "east"
    )


def test_a_folder_runs_past_a_damaged_file_and_names_stay_text(tmp_path):
    (tmp_path / "a.txt").write_text("notes")
    for suffix, write in WRITERS.items():
        (tmp_path / f"b.{suffix}").write_text(write([mistakes()], ["\x1b[2J\x9b", *NAMES[1:]]))
    result = subprocess.run(["tenpai", "review", tmp_path, "--player", "0"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "a.txt: this is not" in result.stdout
    assert "Over 3 games" in result.stdout
    assert not {"\x1b", "\x9b"} & set(result.stdout)
