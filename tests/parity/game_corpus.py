"""One fixed run of requests about tables, ranks and reviews that every front end must answer alike.

As a script, prints them with the CLI's answers.
"""

import json
import subprocess
import sys
from pathlib import Path

PROGRAM = Path(__file__).parents[2] / "build/release/tenpai"

GAMES = [
    {
        "rules": "tenhou",
        "seed": 11,
        "round": 6,
        "honba": 2,
        "sticks": 1,
        "scores": [9000, 31000, 24000, 35000],
    },
    {"rules": "ema-2025", "rule": {"open_tanyao": False}, "length": "east", "seed": 12, "round": 2},
    {"rules": "majsoul-3p", "length": "east", "seed": 2**63 + 13, "round": 1},
]


def play(ask, game):
    """Seat 1 plays badly, so that its review has findings. Returns the log."""
    status = ask("new_table", **game | {"seed": str(game["seed"])})
    table = {"table": status["table"]}
    ask("apply", action="ron", **table)
    while not status["over"]:
        if status["seats"]:
            seat = status["seats"][-1]
            for op in ("legal", "view", "options"):
                ask(op, seat=seat, **table)
            action = ask("choose", bot="beginner" if seat == 1 else "fast", seat=seat, **table)["value"]
            ask("to_mjai", action=action, seat=seat, **table)
            status = ask("apply", action=action, seat=seat, **table)
        else:
            status = ask("next_round", **table)
        if not status["seats"]:
            for op in ("state", "result", "standings", "describe"):
                ask(op, **table)
    return ask("log", **table)["value"]


def answered():
    cases = []
    with subprocess.Popen(
        [PROGRAM, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as batch:

        def ask(op, **fields):
            print(json.dumps({"op": op, **fields}), file=batch.stdin, flush=True)
            answer = json.loads(batch.stdout.readline())
            answer.pop("line", None)
            cases.append(({"op": op, **fields}, answer))
            return answer

        logs = [play(ask, game) for game in GAMES]
        # Few enough to fit in a line of batch.
        ask("stats", logs=[logs[0], logs[1][:9000], "{}"], player=1)
        ask("stats", logs=[logs[0], logs[2]], player=0, players=3)
        ask("stats", logs=logs[:1], player="nobody")
        ask("games", log=logs[0], file="2024030521gm-00a9-0000-01234567.mjlog")
        ask("review", log=logs[2][:9000], player=1, html=True)
        ask("needs", scores=[15000, 30000, 36100, 18900], seat="east", sticks=1)
        ask(
            "settle", round=7, ending="win", winners=[1, 2], han=[3, 6], fu=[30, 0], riichi=[1], **{"from": 0}
        )
        for log in logs:
            ask("review", log=log)
            ask("review", log=log[: len(log) // 2], player=0, quick=True)
            ask("review", log=log, player="nobody")
            ask("review", log=log, player=2, quick=True, places="majsoul-jade-master2")
            decisions = ask("review", log=log, player=1, all=True, play_outs=1)["games"][0]["decisions"]
            for decision in decisions:
                ask("rank", **decision["position"])
            resumed = ask("table_from_log", log=log, round=0, events=9, seed="5")
            ask("state", table=resumed["table"])
            for world in ask("worlds", table=resumed["table"], count=5, seed="7")["value"]:
                ask("state", table=world)
        # So late in the last game's first round that a play-out is quick.
        events = max(decision["events"] for decision in decisions if decision["round_index"] == 0)
        late = ask("table_from_log", log=log, round=0, events=events, seed="5")
        ask("options", table=late["table"], seat=late["seats"][0], play_out=True, seed=3)
    return cases


if __name__ == "__main__":
    json.dump(answered(), sys.stdout)
