import json
import subprocess

import pytest

HAND = "3568m356p24567s2z4m"
WEST = "west: 1s 3z 9m 2z riichi:1p"


def tenpai(*arguments, text=None):
    return subprocess.run(["tenpai", *arguments], input=text, capture_output=True, text=True)


def test_advise_with_an_opponent_is_rank():
    flags = [HAND, "--dora", "3z", "--opponent", WEST]
    assert "Best: discard 2z (safe against West's riichi)" in tenpai("rank", *flags).stdout
    assert tenpai("advise", *flags).stdout == tenpai("rank", *flags).stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--opponent", "1z 9m"], "begin with the opponent's wind"),
        (["--opponent", "south: 9m"], "south is your own seat"),
        (["--opponent", WEST, "--opponent", "w 9p"], "west is given twice"),
        (["--opponent", "west: 9m 1x"], "^"),
        (["--scores", "25,000 25,000"], "without commas between thousands"),
        (["--scores", "25000 25000"], "give 4 scores"),
        (["--opponent", "西：1z", "--opponent", WEST], "west is given twice"),
        (["--tiles-left", "-1"], "cannot be negative"),
        (["--deal", "5"], "the deal is 1 to 4"),
        (["--tiles-left", "70"], "cannot have so many"),
        (["--discarder", "east", "--opponent", "east: 9m"], "has 14 tiles"),
    ],
)
def test_a_mistake_is_named(flags, cause):
    done = tenpai("rank", HAND, "--dora", "3z", *flags)
    assert done.returncode == 2
    assert cause in done.stderr


def test_an_mjai_answer_lists_every_option():
    hand = ["2m", "3m", "4m", "5m", "6m", "3p", "4p", "5p", "2s", "2s", "7s", "8s", "9s"]
    deal = {"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 0, "kyotaku": 0, "oya": 0}
    deal |= {"dora_marker": "W", "scores": [25000] * 4, "tehais": [hand, *[["?"] * 13] * 3]}
    events = [{"type": "start_game", "id": 0}, deal, {"type": "tsumo", "actor": 0, "pai": "W"}]
    answer = json.loads(tenpai("bot", text=json.dumps(events)).stdout)
    options = answer.pop("meta")["options"]
    assert options[0]["action"] == answer == {"type": "reach", "actor": 0}
    assert {option["action"].get("pai") for option in options[1:]} == {*hand, "W"}
    assert [option["cost"] for option in options] == sorted(option["cost"] for option in options)
    assert options[0]["win_chance"] > 0.5 > options[0]["deal_in_chance"]
