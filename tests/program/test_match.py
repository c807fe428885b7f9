import json
import re
import resource
import shlex
import signal
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

UNRULY = f"{shlex.quote(sys.executable)} {shlex.quote(str(Path(__file__).with_name('unruly_bot.py')))}"


def match(bots, *flags, **settings):
    command = ["tenpai", "match", "--bots", bots, *map(str, flags)]
    # Standard error is the bots' too, so this returns only when none of them is left.
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **settings)


def report(bots, *flags):
    return json.loads(match(bots, "--json", *flags).stdout)


def logs_in(folder):
    return {
        path.name: [json.loads(line) for line in path.read_text().splitlines()] for path in folder.iterdir()
    }


def test_the_figures_are_those_of_the_logs(tmp_path):
    answer = report("simple,random,random,tenpai bot", "--games", 12, "--logs", tmp_path)
    counts, ranks, scores = Counter(), [], []
    for _, log in sorted(logs_in(tmp_path).items()):
        seat = log[0]["names"].index("simple")
        final = log[-1]["scores"]
        scores.append(final[seat])
        ranks.append(sorted(range(4), key=lambda other: -final[other]).index(seat) + 1)
        for event in log:
            kind, own = event["type"], event.get("actor") == seat
            if kind == "start_kyoku":
                seen = {"rounds"}
            elif kind == "end_kyoku":
                counts.update(seen)
            elif own:
                seen.add({"hora": "win", "reach": "riichi", "chi": "call", "pon": "call"}.get(kind))
            elif kind == "hora" and event["target"] == seat:
                seen.add("deal_in")
    simple = answer["bots"][0]
    assert (answer["games"], answer["rounds"], answer["fault"]) == (12, counts["rounds"], None)
    for rate in ("win", "deal_in", "call", "riichi"):
        assert 0 < simple[rate] == pytest.approx(counts[rate] / counts["rounds"], abs=1e-4)
    assert simple["rank"] == pytest.approx(statistics.mean(ranks), abs=1e-4)
    by_seed = [statistics.mean(ranks[first : first + 4]) for first in (0, 4, 8)]
    assert simple["rank_error"] == pytest.approx(statistics.stdev(by_seed) / 3**0.5, abs=1e-4)
    assert simple["score"] == pytest.approx(statistics.mean(scores), abs=0.5)


@pytest.mark.parametrize("rules", ["tenhou", "tenhou-3p"])
def test_copies_of_one_bot_are_exactly_even(rules):
    answer = report("fast", "--games", 12, "--length", "east", "--rules", rules)
    assert {(bot["rank"], bot["rank_error"]) for bot in answer["bots"]} == {
        ((len(answer["bots"]) + 1) / 2, 0)
    }


def test_a_clear_match_ends_at_the_same_game_on_any_number_of_threads():
    flags = ["--until-clear", "--games", 2000, "--length", "east"]
    answer = report("random,simple", *flags, "--threads", 1)
    assert (answer["clear"], answer["stopped"], answer["games"]) == (True, False, 100)
    assert report("random,simple", *flags, "--threads", 2) == answer
    assert match("random,simple", *flags).stdout.startswith("Clear after 100 of 2,000 games")
    assert "The first bot is worse" in match("random,simple", *flags).stdout
    assert "The first bot is better" in match("simple,random", *flags).stdout
    assert "at least 100 games" in match("simple,random", "--until-clear", "--games", 40).stdout
    between_equals = ["--until-clear", "--games", 120, "--length", "east"]
    assert not report("simple", *between_equals)["clear"]
    assert "It is not clear" in match("simple", *between_equals).stdout


WEIGHTS = Path(__file__).parents[2] / "src/bot/weights.bin"


def test_the_built_in_model_plays_alike_from_its_file():
    flags = ["--games", 4, "--length", "east"]
    loaded, built_in = report(f"model:{WEIGHTS},casual", *flags), report("fast,casual", *flags)
    loaded["bots"][0]["name"] = "fast"
    assert loaded == built_in


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda model: b"", "no model"),
        (lambda model: model[32:], "no model"),
        (lambda model: model[:24] + bytes(8) + model[32:], "other networks"),
        (lambda model: model[:-4], "damaged"),
        (lambda model: model + bytes(4), "damaged"),
        (lambda model: model[:-4] + b"\xff" * 4, "damaged"),
    ],
)
def test_a_bad_model_is_refused_with_its_cause(change, cause, tmp_path):
    (tmp_path / "bad").write_bytes(change(WEIGHTS.read_bytes()))
    assert cause in match(f"model:{tmp_path / 'bad'}").stderr


def test_seats_rotate_over_the_same_walls(tmp_path):
    match("simple,random", "--games", 5, "--seed", 7, "--length", "east", "--logs", tmp_path)
    logs = logs_in(tmp_path)
    assert sorted(logs) == ["7-0.mjai", "7-1.mjai", "7-2.mjai", "7-3.mjai", "8-0.mjai"]
    for seat in range(4):
        start, deal = logs[f"7-{seat}.mjai"][:2]
        assert start["names"].index("simple") == seat
        assert deal == logs["7-0.mjai"][1] != logs["8-0.mjai"][1]


def test_threads_change_nothing(tmp_path):
    answers = [
        report("simple,random,simple", "--games", 40, "--threads", threads, "--logs", tmp_path / str(threads))
        for threads in (1, 3)
    ]
    assert answers[0] == answers[1]
    assert logs_in(tmp_path / "1") == logs_in(tmp_path / "3")


@pytest.mark.parametrize("level", ["random", "casual"])
def test_threads_change_nothing_for_our_own_command(level):
    flags = ["--games", 6, "--length", "east", "--threads"]
    one, two = (report(f"tenpai bot --level {level},simple", *flags, threads) for threads in (1, 2))
    assert one == two
    assert one["games"] == 6


def test_each_copy_of_a_command_gets_the_same_games_however_slow_it_is(tmp_path):
    first_is_slow = "mkdir slow 2>/dev/null && sleep 1"
    command = f"{first_is_slow}; tee $$.seen | tenpai bot --level simple"
    assert match(f"{command},simple", "--games", 4, "--threads", 2, cwd=tmp_path).returncode == 0
    seats = [re.findall(r'"id":(\d)', seen.read_text()) for seen in tmp_path.glob("*.seen")]
    assert sorted(seats) == [["0", "2"], ["1", "3"]]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore the limit")
@pytest.mark.parametrize("bots", ["simple", "tenpai bot --level simple,simple"])
def test_more_threads_than_memory_allows(bots):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (1_024_000_000,) * 2)

    done = match(
        bots, "--games", 256, "--length", "east", "--threads", 256, "--json", preexec_fn=limit_memory
    )
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 256), done.stderr


def test_a_negative_score_is_printed_as_it_is():
    flags = ["--games", 60, "--rules", "tenhou-3p", "--rule", "starting_points=10000"]
    score = report("random,simple", *flags)["bots"][0]["score"]
    assert score < 0
    assert f" {score:,} " in match("random,simple", *flags).stdout


@pytest.mark.parametrize("rules", ["tenhou", "majsoul", "wrc-2025", "tenhou-3p"])
@pytest.mark.parametrize("command", ["tenpai bot --level simple", "tenpai bot {seat} --level simple"])
def test_a_bot_plays_alike_through_mjai(rules, command):
    def figures(bot):
        answer = report(f"{bot},random,{bot}", "--games", 8, "--rules", rules, "--threads", 2)
        return answer["fault"], [{**row, "name": None} for row in answer["bots"]]

    assert figures(command) == figures("simple")


def test_simple_beats_random():
    assert report("simple,random", "--games", 100)["bots"][0]["rank"] < 1.2


@pytest.mark.parametrize(
    ("habit", "cause", "sent"),
    [
        ("dies", "exited with status 3 without an answer", ""),
        ("stalls", "gave no answer within 2 s", "{"),
        ("floods", "more than 1 MiB", "xxxx"),
        ("chatters", "Print notes to standard error", "thinking"),
        ("babbles", "not JSON", "\ufffd[2Jpass"),
        ("wins", "gave a bad answer", '"hora"'),
        ("palms", "gave a bad answer", '"dahai"'),
        ("impersonates", "gave a bad answer", '"actor": 1'),
        ("passes", "gave a bad answer", '"none"'),
    ],
)
def test_an_unruly_bot_is_reported(habit, cause, sent):
    done = match(f"{UNRULY} {habit},simple", "--timeout", 2 if habit == "stalls" else 60, "--json")
    fault = json.loads(done.stdout)["fault"]
    assert (done.returncode, fault["bot"], fault["seat"], fault["game"]) == (1, 0, 0, 0)
    assert cause in fault["cause"]
    assert sent in fault["sent"]
    assert fault["position"][0].startswith("East 1, 69 tiles left")
    assert fault["legal"][0].startswith("discard")


def test_a_fault_is_told_in_words_and_logged(tmp_path):
    done = match("simple,exit 5", "--logs", tmp_path)
    assert "Stopped after 0 of 100 games" in done.stdout
    assert "(exit 5) exited with status 5 without an answer" in done.stderr
    assert "Legal: " in done.stderr
    assert list(logs_in(tmp_path)) == ["0-0-failed.mjai"]


@pytest.mark.parametrize("threads", [1, 2])
def test_a_log_that_cannot_be_written_keeps_the_results(threads, tmp_path):
    (tmp_path / "1-1.mjai").mkdir()
    flags = ["--games", 10_000, "--threads", threads, "--logs", tmp_path]
    done = match("simple", *flags)
    assert (done.returncode, "mean rank" in done.stdout) == (2, True)
    assert "1-1.mjai: Is a directory" in done.stderr
    answer = report("simple", *flags)
    assert answer["games"] == sum(answer["bots"][0]["places"]) >= (6 if threads == 1 else 1)
    assert answer["error"]["message"].endswith("1-1.mjai: Is a directory")


def test_a_program_may_be_named_by_one_word(tmp_path, monkeypatch):
    (tmp_path / "mybot").write_text("#!/bin/sh\nexec tenpai bot --level simple\n")
    (tmp_path / "mybot").chmod(0o755)
    assert match("./mybot,simple", "--games", 1, cwd=tmp_path).returncode == 0
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    assert report("mybot,simple", "--games", 1)["games"] == 1


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_keeps_the_results_and_ends_every_child(threads, interrupt):
    flags = f"--json --timeout 600 --threads {threads} --length east".split()
    command = ["tenpai", "match", "--bots", f"{UNRULY} tires,simple", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as running:
        assert running.stderr.readline() == "tired\n"
        running.send_signal(interrupt)
        answer = json.loads(running.communicate(timeout=60)[0])
    assert (running.returncode, answer["stopped"], answer["fault"]) == (130, True, None)
    assert answer["games"] == sum(answer["bots"][0]["places"]) >= 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simple,,random"], "is empty"),
        (["simple,simpel"], "neither a built-in bot nor a program; did you mean simple?"),
        (["./no/such/bot"], "neither a built-in bot nor a program; the bots are random, simple"),
        (["simple,simple,simple,simple", "--rules", "tenhou-3p"], "give 1 to 3 bots"),
        (["simple", "--games", 0], "at least one game"),
        (["simple", "--timeout", "nan"], "more than 0"),
        (["simple", "--length", "long"], "east or half"),
        (["simple", "--logs", __file__], "cannot make the folder"),
    ],
)
def test_bad_options_are_named(arguments, message):
    done = match(*arguments)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
