import json
import subprocess
from pathlib import Path

import pytest
import tenpai

PROGRAM = Path(__file__).parents[2] / "build/release/tenpai"


def test_it_gives_the_programs_answer_and_logs(tmp_path):
    flags = [
        "--bots",
        "simple,random",
        "--games",
        "6",
        "--seed",
        "5",
        "--logs",
        tmp_path / "program",
        "--json",
    ]
    expected = json.loads(subprocess.check_output([PROGRAM, "match", *flags]))
    assert tenpai.match(["simple", "random"], 6, seed=5, logs=tmp_path / "python") == expected
    table = tenpai.Table(seed=5)
    while not table.over:
        table.next_round() if table.seat is None else table.apply(
            table.choose("random" if table.seat else "simple")
        )
    assert table.log().splitlines()[1:] == (tmp_path / "program/5-0.mjai").read_text().splitlines()[1:]


def test_a_function_plays_from_its_view():
    seats = set()

    def last_legal(view):
        seats.add(view["seat"])
        assert sum(player["hand"] is not None for player in view["players"]) == 1
        return view["legal"][-1]

    answer = tenpai.match([last_legal, "simple"], 4, length="east")
    assert (answer["games"], answer["bots"][0]["name"], seats) == (4, "last_legal", {0, 1, 2, 3})


def test_a_functions_faults_are_reported_and_its_exceptions_raised():
    fault = tenpai.match([lambda view: "ron", "simple"])["fault"]
    assert (fault["sent"], "may not ron" in fault["cause"]) == ("'ron'", True)
    with pytest.raises(KeyError):
        tenpai.match([lambda view: view["nothing"]])


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_stops_a_match(threads):
    answer = tenpai.match(["random"], 10**9, threads=threads, progress=lambda games: games < 3)
    assert answer["stopped"]
    assert answer["games"] >= 3
