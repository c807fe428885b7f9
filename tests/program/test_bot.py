"""`tenpai bot` as each kind of host talks to it."""

import json
import subprocess

import pytest

NONE = {"type": "none"}
HAND = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "2s", "2s", "C", "C"]
DEAL = {
    **{"type": "start_kyoku", "bakaze": "S", "kyoku": 2, "honba": 0, "kyotaku": 0, "oya": 1},
    **{"dora_marker": "E", "tehais": [["?"] * 13, HAND, ["?"] * 13, ["?"] * 13]},
}
DRAW = {"type": "tsumo", "actor": 1, "pai": "N"}
REACH = {"type": "reach", "actor": 1}
DISCARD = {"type": "dahai", "actor": 1, "pai": "N", "tsumogiri": True}


def talk(lines, *arguments):
    text = "".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines)
    command = ["tenpai", "bot", "--level", "simple", *arguments]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    return [{key: value for key, value in answer.items() if key != "meta"} for answer in answers], done


def test_one_event_a_line():
    dialogue = [
        ({"type": "hello", "protocol": "mjsonp"}, {"type": "join", "name": "tenpai", "room": "default"}),
        ({"type": "start_game", "id": 1}, NONE),
        (DEAL, NONE),
        (DRAW, REACH),
        (REACH, DISCARD),
        (DISCARD, NONE),
        ({"type": "reach_accepted", "actor": 1}, NONE),
        ({"type": "tsumo", "actor": 2, "pai": "?"}, NONE),
        (
            {"type": "dahai", "actor": 2, "pai": "C", "tsumogiri": False},
            {"type": "hora", "actor": 1, "target": 2, "pai": "C"},
        ),
        ({"type": "hora", "actor": 1, "target": 2}, NONE),
        ({"type": "end_kyoku"}, NONE),
        ({"type": "end_game"}, NONE),
    ]
    answers, done = talk([line for line, _ in dialogue])
    assert (answers, done.returncode) == ([answer for _, answer in dialogue], 0)


@pytest.mark.parametrize(("start", "arguments"), [({"id": 1}, []), ({"id": 0}, ["1"]), ({}, [])])
def test_arrays_with_the_seat_given_in_any_way(start, arguments):
    lines = [[{"type": "start_game", **start}], "", [DEAL, DRAW], [REACH]]
    assert talk(lines, *arguments)[0] == [NONE, REACH, DISCARD]


def test_an_event_may_need_no_decision():
    assert talk([DEAL, {**DRAW, "can_act": False}])[0] == [NONE, NONE]


@pytest.mark.parametrize(
    "bad",
    [
        "{",
        "hello",
        "7",
        '{"actor": 1}',
        "[" * 100_000,
        "x" * 2_000_000,
        {**DRAW, "pai": "0z"},
        DISCARD,
        {**DRAW, "actor": 9},
    ],
    ids=lambda bad: str(bad)[:40],
)
def test_a_bad_line_gets_an_error_and_the_next_deal_is_played(bad):
    answers, done = talk([DEAL, bad, [DEAL, DRAW]])
    assert [answer["type"] for answer in answers] == ["none", "error", "reach"]
    assert answers[1]["message"].startswith("line 2: ")
    assert (done.returncode, done.stderr) == (2, f"tenpai bot: {answers[1]['message']}\n")


def test_a_wrong_seat_is_named():
    assert "the hand of seat 0 is hidden" in talk([DEAL], "0")[0][0]["message"]


@pytest.mark.parametrize("rules", ["tenhou", "tenhou-3p"])
def test_it_answers_each_decision_of_a_logged_game_once(rules, tmp_path):
    """Indicators and riichi sticks come on lines of their own, and must not get the last answer again."""
    command = ["tenpai", "match", "--bots", "simple", "--games", "12", "--rules", rules, "--logs", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    for path in tmp_path.iterdir():
        log = [json.loads(line) for line in path.read_text().splitlines()]
        answers, done = talk(log, "0")
        assert (done.returncode, len(answers)) == (0, len(log))
        own = [event for event in log if event["type"] == "dahai" and event["actor"] == 0]
        assert [answer for answer in answers if answer["type"] == "dahai"] == own
        assert all(
            answer == NONE
            for event, answer in zip(log, answers, strict=True)
            if event["type"] in ("dora", "reach_accepted")
        )
