"""An mjai bot with the bad habit that its argument names. It deals, so its first answer is a discard."""

import json
import subprocess
import sys
import time


def hang():
    """With a child, which the match must end too."""
    subprocess.Popen(["sleep", "600"])
    time.sleep(600)


def misbehave(habit, events):
    if habit == "dies":
        sys.exit(3)
    drawn = events[-1]["pai"]
    absent = next(tile for tile in "ESWNPFC" if tile not in [drawn, *events[1]["tehais"][0]])
    answers = {
        "stalls": "{",
        "floods": "x" * 3_000_000,
        "chatters": 'thinking\n{"type": "none"}\n',
        "babbles": "\x1b[2Jpass\n",
        "wins": {"type": "hora", "actor": 0, "target": 0, "pai": drawn},
        "palms": {"type": "dahai", "actor": 0, "pai": absent, "tsumogiri": False},
        "impersonates": {"type": "dahai", "actor": 1, "pai": drawn, "tsumogiri": True},
        "passes": {"type": "none"},
    }
    answer = answers[habit]
    print(answer if isinstance(answer, str) else json.dumps(answer) + "\n", end="", flush=True)
    hang()


def play_one_game():
    for line in sys.stdin:
        last = json.loads(line)[-1]
        answer = {**last, "type": "dahai", "tsumogiri": True} if last["type"] == "tsumo" else {"type": "none"}
        print(json.dumps(answer), flush=True)
        if last["type"] == "end_game":
            return


if sys.argv[1] == "tires":
    play_one_game()
    input()
    sys.stderr.write("tired\n")
    hang()
else:
    misbehave(sys.argv[1], json.loads(input()))
