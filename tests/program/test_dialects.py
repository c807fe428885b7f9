import json
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest

STAND_IN = shlex.join([sys.executable, str(Path(__file__).with_name("dialect_bot.py"))])


def run(*words, **settings):
    return subprocess.run(
        ["tenpai", *map(str, words)], capture_output=True, text=True, timeout=200, **settings
    )


def report(bot, *flags):
    done = run(
        "match", "--bots", f"{bot},simple", "--games", 4, "--length", "east", "--json", "--rows", *flags
    )
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    "command",
    [
        f"{STAND_IN} silent",
        f"{STAND_IN} answers_all",
        f"{STAND_IN} complains",
        f"events:{STAND_IN} repeats",
        f"events:{STAND_IN} oversteps",
        f"tcp:{STAND_IN} tcp",
        f"{STAND_IN} tcp {{url}}",
        "array:tenpai bot --level simple",
        "events:tenpai bot {seat} --level simple",
        "tcp:tenpai bot --level simple",
        "tenpai bot mjsonp://localhost:{port}/any --level simple",
    ],
)
@pytest.mark.parametrize("rules", ["tenhou", "tenhou-3p"])
def test_a_bot_plays_alike_in_every_dialect(command, rules):
    answer = report(command, "--rules", rules, "--timeout", 60)
    assert answer["fault"] is None
    assert answer["rows"] == report("simple", "--rules", rules)["rows"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{STAND_IN} tcp", "speaks TCP, put tcp: before it"),
        (f"array:{STAND_IN} silent", "exited with status 1 without an answer. If it takes one event a line"),
        (f"events:{STAND_IN} never_passes", 'passes with {"type": "none"}'),
        ("sleep 60", "be flushed. If it takes one event a line"),
        ("tcp:exit 4 #", "exited with status 4 without an answer"),
        ("tcp:sleep 60 #", "gave no answer within 2 s. It must connect"),
        ('events:yes \'{"type": "hora"}\'', "gave a bad answer"),
        ("events:echo hello; sleep 60", "not JSON"),
        (r"array:printf '{}\n{}\n'; sleep 60", "more than one line"),
    ],
)
def test_a_bot_that_is_seated_wrongly_is_reported(command, cause):
    timeout = 2 if "sleep" in command else 5 if "never" in command else 60
    assert cause in report(command, "--timeout", timeout)["fault"]["cause"]


def on_a_host(*lines):
    """What the bot sent, and how it ended."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        url = f"mjsonp://127.0.0.1:{listener.getsockname()[1]}/back"
        with subprocess.Popen(["tenpai", "bot", url], stderr=subprocess.PIPE, text=True) as bot:
            with listener.accept()[0] as connection, connection.makefile("rw") as talk:
                answers = []
                for line in lines:
                    print(json.dumps(line), file=talk, flush=True)
                    answers.append(json.loads(talk.readline()))
            return answers, bot.communicate(timeout=60)[1], bot.returncode


def test_the_bot_joins_the_room_of_its_url():
    answers, said, status = on_a_host(
        {"type": "hello"}, {"type": "start_game", "id": 1}, {"type": "end_game"}
    )
    assert (answers[0]["room"], said, status) == ("back", "", 0)


def test_the_bot_says_why_a_host_sent_it_away():
    assert on_a_host({"type": "error", "message": "No such room"})[1:] == (
        'tenpai bot: the host says "No such room"\n',
        1,
    )
    assert "hung up" in on_a_host({"type": "hello"})[1]


def test_a_host_that_is_not_there_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unused.getsockname()[1]}"
        done = run("bot", f"mjsonp://{place}/default")
    assert (done.returncode, f"cannot reach {place}" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "word", ["4", "mjsonp://", "mjsonp://127.0.0.1/room", "mjsonp://127.0.0.1:99999", "ws://a:1"]
)
def test_a_bad_seat_or_url_is_refused(word):
    assert "mjsonp://HOST:PORT/ROOM" in run("bot", word).stderr


def test_a_request_for_an_action_is_answered_with_its_id(tmp_path):
    run("match", "--bots", "simple", "--games", 1, "--logs", tmp_path)
    start, deal, draw = (tmp_path / "0-0.mjai").read_text().splitlines()[:3]
    requests = [json.dumps({"type": "request_action", "request_id": id}) for id in (7, "a-b")]
    done = run("bot", 0, input="\n".join([start, requests[0], deal, draw, requests[1]]))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer.get("request_id") for answer in answers] == [None, 7, None, None, "a-b"]
    assert (answers[1]["type"], answers[4]["type"], answers[4]["pai"]) == ("none", "dahai", answers[3]["pai"])


def test_naga_gets_a_link_for_each_round_that_reads_back(tmp_path):
    run("match", "--bots", "tenpai bot --level simple #50%41,simple", "--games", 1, "--logs", tmp_path)
    log = tmp_path / "0-0.mjai"
    links = run("convert", log, "--to", "naga").stdout.splitlines()
    rounds = json.loads(run("convert", log, "--to", "tenhou").stdout)["log"]
    assert len(links) == len(rounds) > 3
    for link, round in zip(links, rounds, strict=True):
        assert link.startswith("https://tenhou.net/5/#json=")
        assert (link.count("#"), link.count(" ")) == (1, 0)
        back = json.loads(run("convert", link, "--to", "tenhou").stdout)
        assert (back["log"], back["name"][0]) == ([round], "tenpai bot --level simple #50%41")


def test_the_least_bot_of_the_docs_plays(tmp_path):
    page = (Path(__file__).parents[2] / "docs/bot-authors/matches.md").read_text()
    (tmp_path / "bot.py").write_text(page.split("```python\n")[1].split("```")[0])
    answer = report(shlex.join([sys.executable, str(tmp_path / "bot.py")]), "--timeout", 60)
    assert (answer["fault"], answer["games"]) == (None, 4)
