import json
import re
import shlex
import subprocess

import pytest
from games import NAMES, mistakes
from reviewing import each_format, review, tenpai
from writers import to_mjai, to_xml

from table import Table


def test_the_last_discard_of_a_round_is_judged():
    dealt_in = Table(0, {0: "1112345678999m"}, "7z6z5m").draw("7z").discard(riichi=True).draw("6z").discard()
    dealt_in.turns(3).draw("5m").discard().win(0, [49000, -48000, 0, 0], 40, {46: 13})
    decisions = review(to_xml([dealt_in], NAMES), "--player", "1")[1]["decisions"]
    assert [decision["chosen"] for decision in decisions] == ["discard 6z", "discard 5m"]

    passed = Table(0, {2: "123m456p789s35s33z"}, "4444s")
    passed.turns(passed.draws_left - 1).draw("4s").discard().exhaust([0] * 4)
    last = review(to_xml([passed], NAMES), "--player", "2")[1]["decisions"][-1]
    assert (last["chosen"], last["best"], last["topic"]) == ("pass", "ron", "win")
    # The others have kept their hands all round and look ready, so the draw would pay little.
    assert (last["grade"], last["habit"]) == ("mistake", "ending")


def test_without_a_player_it_lists_them(tmp_path):
    (tmp_path / "game").write_text(to_xml([mistakes()], NAMES))
    assert (
        ", ".join(NAMES)
        in subprocess.run(["tenpai", "review", tmp_path], capture_output=True, text=True).stderr
    )


@each_format
def test_notes_on_waits_agree_with_the_checks_that_they_hold(write):
    _, report = review(write([mistakes()], NAMES), "--player", "Ann", "--quick")
    notes = report["notes"]
    lines = "".join(json.dumps({"op": "check", **note["check"]}) + "\n" for note in notes)
    checks = [json.loads(line) for line in tenpai("batch", log=lines).stdout.splitlines()]
    assert (notes[0]["code"], notes[0]["turn"]) == ("no_yaku", 1)
    assert {note["code"] for note in notes} >= {"no_yaku", "furiten"}
    for note, check in zip(notes, checks, strict=True):
        verdicts = {wait["tile"]: wait["ron"]["verdict"] for wait in check["waits"]}
        assert {verdicts[tile] for tile in note["tiles"]} == {
            "no_yaku" if note["code"] == "no_yaku" else "furiten"
        }
        assert (check["furiten"] == "discard") == (note["code"] == "furiten")


def test_json_has_one_count_of_findings():
    _, report = review(to_xml([mistakes()], NAMES), "--player", "Ann")
    assert "findings" not in report
    assert report["summary"]["findings"] == sum("habit" in each for each in report["decisions"]) > 0


def test_a_review_sees_nothing_of_the_other_hands():
    events = [json.loads(line) for line in to_mjai([mistakes()], NAMES).splitlines()]
    for event in events:
        if event["type"] == "start_kyoku":
            event["tehais"][1:] = [["?"] * 13] * 3
        if event["type"] == "tsumo" and event["actor"] != 0:
            event["pai"] = "?"
    _, hidden = review("\n".join(map(json.dumps, events)), "--player", "0")
    _, shown = review(to_mjai([mistakes()], NAMES), "--player", "east")
    # Luck is of what was really left in the wall.
    for field in ("decisions", "deal_ins", "notes"):
        assert hidden[field] == shown[field]


@pytest.mark.parametrize("name", ["[Ann]", "[a,b]", "[]", "a,b"])
def test_a_name_in_brackets_is_no_list(name, tmp_path):
    log = to_xml([mistakes()], ["Bo", "Cy", "Di", name])
    assert review(log, "--quick", "--player", name)[1]["seat"] == 3
    assert review(log, "--quick", f"--player={name}")[1]["seat"] == 3
    (tmp_path / name).write_text(log)
    assert tenpai("review", "--verify", name, cwd=tmp_path).returncode == 0


def test_a_review_goes_on_after_illegal_play():
    junk = Table(0, {1: "147m258p369s1234z"}).draw().discard().draw().discard(riichi=True)
    status, report = review(to_xml([junk.exhaust([0] * 4), mistakes()], NAMES), "--player", "0")
    assert (status, report["disagreements"][0]["rule"], report["summary"]["rounds"]) == (1, "not_ready", 2)
    assert {decision["round_index"] for decision in report["decisions"]} == {1}


@each_format
def test_the_bots_findings_and_their_positions(write):
    _, report = review(write([mistakes()], NAMES), "--player", "Ann")
    assert all(decision["reason"]["text"] for decision in report["decisions"])
    findings = {decision["turn"]: decision for decision in report["decisions"] if "habit" in decision}
    assert (findings[2]["chosen"], findings[2]["best"]) == ("discard 6s", "riichi 3s")
    assert (findings[11]["best"], findings[11]["habit"]) == ("tsumo", "ending")
    assert report["summary"]["cost"] == pytest.approx(sum(each["cost"] for each in findings.values()), abs=9)
    assert sum(topic["decisions"] for topic in report["summary"]["topics"].values()) == len(
        report["decisions"]
    )


def test_the_text_puts_the_worst_first_and_its_commands_agree():
    text = tenpai("review", "--player", "Ann", "--all", log=to_xml([mistakes()], NAMES)).stdout.decode()
    costs = [int(cost.replace(",", "")) for cost in re.findall(r"of ([\d,]+) ± [\d,]+ points\n", text)]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    better = re.findall(r"Better +(.*?):", text)
    commands = re.findall(r"  tenpai (rank .*)", text)
    answers = [tenpai(*shlex.split(each)).stdout.decode() for each in commands]
    assert better == [re.search(r"Best: (.*?) \(", answer)[1] for answer in answers]
    assert re.findall(r"turn \d+: (a .* points)\n", text) == [
        re.search(r"Yours: .* is (.*)\n", answer)[1] for answer in answers
    ]


def test_a_quick_review_says_that_its_findings_are_only_suspected():
    log = to_xml([mistakes()], NAMES)
    quick, full = (review(log, "--player", "Ann", *flags)[1] for flags in (["--quick"], []))
    assert quick["summary"]["suspected"] == quick["summary"]["findings"] >= full["summary"]["findings"] > 0
    assert full["summary"]["suspected"] == 0
    for before, after in zip(quick["decisions"], full["decisions"], strict=True):
        assert before["suspected"] == ("habit" in before)
        assert "habit" not in after or after["options"][after["choice"]]["worlds"] >= 48
    text = tenpai("review", "--player", "Ann", "--quick", log=log).stdout.decode()
    assert "only suspected" in text
    assert not re.search(r": a (slip|mistake|blunder)", text)


@pytest.mark.parametrize(("move", "verdict"), [("RIICHI 3S", "the best"), ("3z", "a blunder")])
def test_rank_judges_one_move(move, verdict):
    position = ["rank", "123m456p35789s33z6s", "--dora", "1m", "--move"]
    assert re.search(f"Yours: .* is {verdict}", tenpai(*position, move).stdout.decode())
    assert "choose from riichi 3s" in tenpai(*position, "9p").stderr.decode()


def test_a_deal_in_gets_a_verdict_and_the_safe_tiles():
    table = Table(0, {0: "1112345678999m", 1: "2468p1379s23457z"}, "7z6z5m").draw("7z").discard(riichi=True)
    table.draw("6z").discard().turns(3).draw("5m").discard().win(0, [49000, -48000, 0, 0], 40, {46: 13})
    (deal_in,) = review(to_xml([table], NAMES), "--player", "1")[1]["deal_ins"]
    assert (deal_in["tile"], deal_in["points"], deal_in["verdict"]) == ("5m", 48000, "wrong")
    assert "7z" in deal_in["safe"]


def test_a_folder_gets_habits_and_a_trend(tmp_path):
    tenpai("match", "--bots", "simple", "--games", "8", "--length", "east", "--logs", tmp_path, check=True)
    text = tenpai("review", tmp_path, "--player", "0", "--quick").stdout.decode()
    assert re.search(r"Over 8 games.*Habit.*Pushing too far.*Trend: ", text, re.DOTALL)


@pytest.mark.parametrize(("drill", "replies"), [("push", ["PUSH", "ｆ"]), ("call", ["c", " pass "])])
def test_one_of_a_drills_two_answers_is_right(drill, replies):
    outcomes = [
        tenpai("practice", drill, "--seed", "3", "--count", "1", log=f"what\n{reply}\n") for reply in replies
    ]
    assert sorted(b"1 of 1 right" in each.stdout for each in outcomes) == [False, True]
    assert all(f"answer {drill} or".encode() in each.stdout for each in outcomes)


def test_the_safest_tile_is_answered_with_a_tile():
    flags = ["practice", "safe", "--seed", "3", "--count", "1"]
    choices = json.loads(tenpai(*flags, "--json").stdout.splitlines()[0])["choices"]
    assert b"Right." in tenpai(*flags, log=choices[0]["tiles"][0]).stdout
    assert b"Not quite." in tenpai(*flags, log=choices[-1]["tiles"][0]).stdout


def test_the_page_has_every_finding_and_its_names_stay_text(tmp_path):
    log, page = tmp_path / "game", tmp_path / "review.html"
    log.write_text(to_mjai([mistakes()], ["<script>&", *NAMES[1:]]))
    report = json.loads(
        tenpai("review", log, "--player", "0", "--json", "--html", page).stdout.splitlines()[0]
    )
    html = page.read_text()
    assert html.count("<article>") == report["summary"]["findings"] > 0
    assert "&lt;script&gt;&amp;" in html
    assert "<script" not in html
    luck = report["luck"]
    assert sum(luck["parts"].values()) == luck["result"]
    assert luck["parts"]["decisions"] == -report["summary"]["cost"]
    assert f"Luck came to {luck['total']:+,} points" in html


def test_html_never_overwrites_a_log(tmp_path):
    (log := tmp_path / "game").write_text(text := to_xml([mistakes()], NAMES))
    assert ".html" in tenpai("review", "--player", "0", "--html", log, log).stderr.decode()
    assert log.read_text() == text
