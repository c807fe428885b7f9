import json
import shlex
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
import tenpai

pytestmark = pytest.mark.filterwarnings("ignore:the match ended")
PROGRAM = Path(__file__).parents[2] / "build/release/tenpai"
COMMAND = f"{shlex.quote(str(PROGRAM))} bot --level simple"
UNRULY = shlex.join([sys.executable, str(Path(__file__).parents[1] / "program/unruly_bot.py")])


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
    with pytest.warns(RuntimeWarning, match=r"after 0 games, as bots\[0\] gave a bad answer"):
        fault = tenpai.match([lambda view: "ron", "simple"])["fault"]
    assert (fault["sent"], "may not ron" in fault["cause"]) == ("'ron'", True)
    with pytest.raises(KeyError):
        tenpai.match([lambda view: view["nothing"]])


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_stops_a_match(threads):
    answer = tenpai.match(["random"], 10**9, threads=threads, progress=lambda games: games < 3)
    assert answer["stopped"]
    assert answer["games"] >= 3


@dataclass(frozen=True)
class FrozenError(Exception):
    pass


@pytest.mark.parametrize("kind", [KeyError, KeyboardInterrupt, FrozenError])
def test_a_functions_exception_has_the_results_so_far(kind):
    def tires(view):
        if view["seat"] == 2:
            raise kind
        return view["legal"][-1]

    with pytest.raises(kind) as raised:
        tenpai.match([tires, "simple"], length="east")
    assert raised.traceback[-1].name == "tires"
    assert raised.value.match_report == tenpai.match([tires, "simple"], 2, length="east") | {"stopped": True}


@pytest.mark.parametrize("threads", [1, 2])
def test_the_exception_of_progress_has_the_results_so_far(threads):
    with pytest.raises(ZeroDivisionError) as raised:
        tenpai.match(["random"], 10**9, threads=threads, progress=lambda games: games / 0)
    assert raised.value.match_report["games"] >= 1


def test_a_log_that_cannot_be_written_keeps_the_results(tmp_path):
    (tmp_path / "0-2.mjai").mkdir()
    with pytest.raises(tenpai.Error, match=r"cannot write .*0-2\.mjai") as raised:
        tenpai.match(["simple"], threads=1, logs=tmp_path)
    assert raised.value.match_report["games"] == 3


def test_a_mistyped_bot_is_refused():
    with pytest.raises(tenpai.Error, match="did you mean strong"):
        tenpai.match(["strnog"])


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("command", [COMMAND, COMMAND + " {seat}"])
def test_a_command_plays(command, threads):
    played, expected = (tenpai.match([bot, "random"], 6, threads=threads) for bot in (command, "simple"))
    expected["bots"][0]["name"] = command
    assert played == expected


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{UNRULY} dies", "exited with status 3"),
        (f"{UNRULY} stalls", "gave no answer within 2 s"),
        (f"{UNRULY} floods", "more than 1 MiB"),
        ("kill -9 $$", "ended by signal 9"),
        ("exec >&-; sleep 600", "closed its output"),
        ("yes", "not JSON. Print notes to standard error"),
    ],
)
def test_an_unruly_command_is_reported(command, cause):
    timeout = 2 if "stalls" in command else 60
    assert cause in tenpai.match([command, "simple"], timeout=timeout)["fault"]["cause"]


@pytest.mark.parametrize("threads", [1, 2])
def test_an_interrupt_keeps_the_results_and_ends_every_child(threads):
    script = f"""
import signal, tenpai
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    tenpai.match([{UNRULY + " tires"!r}, "simple"], length="east", threads={threads}, timeout=600)
except KeyboardInterrupt as interrupt:
    print(interrupt.match_report["games"])
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdout=pipe, stderr=pipe, text=True) as running:
        assert running.stderr.readline() == "tired\n"
        running.send_signal(signal.SIGINT)
        # Standard error is the bots' too, so this returns only when none of them is left.
        assert int(running.communicate(timeout=60)[0]) >= 1


def first_discard(observation, mask):
    """Takes the discard with the lowest shanten, and otherwise the last action."""
    merit = np.concatenate([9.0 - observation[:, 7], np.zeros((len(mask), 53)) + np.arange(53) / 99], axis=1)
    return np.where(mask, merit, -1).argmax(axis=1)


@pytest.mark.parametrize("others", [["simple"], ["random", COMMAND]])
def test_a_batched_policy_plays_as_it_would_one_view_at_a_time(others):
    sizes = []

    def policy(observation, mask):
        sizes.append(len(mask))
        return first_discard(observation, mask)

    def alone(view):
        return first_discard(view.observation[None], view.mask[None])[0]

    fields = {"games": 10, "length": "east", "rows": True}
    report = tenpai.match([tenpai.Batched(policy, games=4, name="alone"), *others], **fields)
    assert report == tenpai.match([alone, *others], **fields)
    assert max(sizes) == (4 if len(others) == 1 else 1)
    assert [(row["game"], row["seed"], row["seats"][0]) for row in report["rows"]] == [
        (game, game // 4, game % 4) for game in range(10)
    ]
    for bot, record in enumerate(report["bots"]):
        assert np.mean([row["ranks"][bot] for row in report["rows"]]) == pytest.approx(record["rank"])
        assert np.mean([row["scores"][bot] for row in report["rows"]]) == pytest.approx(
            record["score"], abs=0.5
        )


def test_a_faulty_policy_is_reported():
    report = tenpai.match([tenpai.Batched(lambda _, mask: mask.argmin(axis=1)), "simple"])
    assert "gave a bad answer" in report["fault"]["cause"]
    with pytest.raises(tenpai.Error, match="whole numbers"):
        tenpai.match([tenpai.Batched(lambda _, mask: mask), "simple"])
    with pytest.raises(tenpai.Error, match="games at once"):
        tenpai.match([tenpai.Batched(first_discard, games=0), "simple"])


@pytest.mark.parametrize("dialect", ["events", "tcp"])
def test_a_command_of_another_dialect_plays_alike(dialect):
    fields = {"games": 4, "length": "east", "rows": True, "timeout": 60}
    report = tenpai.match([f"{dialect}:{COMMAND}", "random"], **fields)
    assert report["rows"] == tenpai.match(["simple", "random"], **fields)["rows"]


def test_a_tcp_command_that_never_connects_is_reported():
    assert "exited with status 4" in tenpai.match(["tcp:exit 4 #", "simple"])["fault"]["cause"]
