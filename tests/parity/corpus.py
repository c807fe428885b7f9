"""One fixed set of requests that every front end must answer alike.

As a script, prints them with the CLI's answers.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parents[1]
sys.path.append(str(TESTS / "differential"))

from wins import WINDS, random_win, spell  # noqa: E402

PRESETS = ["tenhou", "majsoul", "wrc-2025", "ema-2025", "m-league"]
WALL_OF_THREE = [tile for tile in range(136) if not 4 <= tile < 32]

FAILURES = [
    {"hand": "123m456x"},
    {"hand": "１２３ｍ🀇東4r6p"},
    {"hand": "1m chi:891s"},
    {"hand": "123m"},
    {"hand": "11111m"},
    {"hand": "2m", "rules": "tenhou-3p"},
    {"hand": "1" * 5000},
    {"hand": "1m", "sen": "1z"},
    {"hand": "1m", "seat": "up"},
    {"hand": "1m", "seen": "8z"},
    {"hand": "1m", "rule": {"renhou": 7}},
    {"op": "score", "hand": "123m456p789s1135s4s"},
    {"op": "score", "hand": "123m456p789s1135s6s"},
    {"op": "score", "hand": "123m456p789s1135s4s", "ippatsu": True},
    {"op": "advise", "hand": "123m456p789s1135s", "draws": 99},
]


def near_win(rng):
    """A finished hand with up to two tiles exchanged, and perhaps one fewer."""
    _, concealed, melds, _, _ = random_win(rng)
    rest = sorted(set(range(136)) - {*concealed, *(tile for _, tiles in melds for tile in tiles)})
    rng.shuffle(rest)
    for _ in range(rng.randrange(3)):
        concealed[rng.randrange(len(concealed))] = rest.pop()
    hand = " ".join(
        [spell(concealed[rng.randrange(2) :]), *(f"{kind}:{spell(tiles)}" for kind, tiles in melds)]
    )
    return {
        "hand": hand,
        "rules": rng.choice(PRESETS),
        "seat": rng.choice(WINDS),
        "dora": spell(rest[:1]),
        "discards": spell(rest[1:9]),
    }, rest[9:]


def requests():
    rng = random.Random(5)
    yield from FAILURES
    for index in range(450):
        yield random_win(rng)[0] | {"rules": rng.choice(PRESETS), "compare_rules": index % 10 == 0}
        yield near_win(rng)[0]
        yield {"hand": spell(rng.sample(WALL_OF_THREE, rng.choice([13, 14]))), "rules": "majsoul-3p"}
        request, rest = near_win(rng)
        yield request | {"op": "check", "passed": spell(rest[:4]), "riichi": rng.random() < 0.2}
    for index in range(300):
        yield near_win(rng)[0] | {
            "op": "advise",
            "draws": rng.randrange(20),
            "goal": rng.choice(["points", "win", "ready"]),
            "dama": rng.random() < 0.2,
            "budget": rng.choice([30, 2000, 50_000]),
            "simulate": 200 * (index % 3),
            "seed": index,
        }


def answered():
    asked = list(requests())
    lines = "".join(json.dumps(request) + "\n" for request in asked)
    output = subprocess.run(
        [TESTS.parent / "build/release/tenpai", "batch"], input=lines, capture_output=True, text=True
    )
    answers = [json.loads(line) for line in output.stdout.splitlines()]
    for answer in answers:
        answer.pop("line", None)
    return list(zip(asked, answers, strict=True))


if __name__ == "__main__":
    json.dump(answered(), sys.stdout)
