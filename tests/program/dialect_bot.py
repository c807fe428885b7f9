"""The simple bot, speaking mjai as the kind of program that its first argument names."""

import json
import socket
import subprocess
import sys
from urllib.parse import urlparse

pipe = subprocess.PIPE
core = subprocess.Popen(["tenpai", "bot", "--level", "simple"], stdin=pipe, stdout=pipe, text=True, bufsize=1)


def answer_to(event):
    print(json.dumps(event), file=core.stdin)
    return json.loads(core.stdout.readline())


def say(answer, file=sys.stdout):
    print(json.dumps(answer), file=file, flush=True)


def on_a_pipe(kind):
    was_asked = False
    for line in sys.stdin:
        event = json.loads(line)
        if isinstance(event, list):
            if kind != "complains":
                sys.exit("an event is an object")
            say({"type": "error", "message": "an event is an object"})
            continue
        answer = answer_to(event)
        is_asked = event.get("can_act", True)
        repeats = kind == "repeats" and was_asked and event["type"] == "reach_accepted"
        if kind == "never_passes" and answer["type"] == "none":
            continue
        if is_asked or repeats or kind in ("answers_all", "complains"):
            say(answer)
        if kind == "oversteps" and event["type"] == "end_kyoku":
            say({"type": "pon", "actor": 0, "target": 9})
        was_asked = is_asked


def over_tcp(url):
    assert url.hostname == "127.0.0.1"
    with socket.create_connection((url.hostname, url.port)) as host, host.makefile("rw") as lines:
        for line in lines:
            event = json.loads(line)
            print("notes on standard output do no harm")
            answer = answer_to(event)
            if answer["type"] == "dahai":
                assert answer["pai"] not in event["cannot_dahai"]
            elif answer["type"] not in ("none", "join"):
                assert answer in event["possible_actions"]
            say(answer, lines)


over_tcp(urlparse(sys.argv[2])) if sys.argv[1] == "tcp" else on_a_pipe(sys.argv[1])
