"""Times the Python package beside PyPI's mahjong, xiangting and riichienv, and compares the answers.

usage: python_package.py WINS.jsonl
"""

import json
import random
import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import riichienv
import tenpai
import xiangting
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld
from mahjong.shanten import Shanten

WINDS = ["east", "south", "west", "north"]
Contender = Callable[[], Sequence[int] | np.typing.NDArray[np.int8]]


def race(title: str, contenders: dict[str, Contender]) -> dict[str, float]:
    """The best nanoseconds a hand of each contender, who take turns."""
    best = dict.fromkeys(contenders, float("inf"))
    answers = {}
    for _ in range(5):
        for name, run in contenders.items():
            start = time.perf_counter_ns()
            answers[name] = run()
            best[name] = min(best[name], (time.perf_counter_ns() - start) / len(answers[name]))
    print(title)
    for name, nanoseconds in best.items():
        first = next(iter(answers.values()))
        if not np.array_equal(answers[name][: len(first)], first):
            sys.exit(f"{name} gives other answers")
        print(f"  {name:<28}{nanoseconds:>10,.1f} ns")
    return best


def time_shanten() -> bool:
    deal = random.Random(1)
    ids = [deal.sample(range(136), 14) for _ in range(20_000)]
    counts = [tenpai.Hand(hand).counts for hand in ids]
    hands, texts = [tenpai.Hand(hand) for hand in ids], [str(tenpai.Hand(hand)) for hand in ids]
    # Ten times the hands are 54 MB as int64, which no cache holds.
    wide = np.array(counts + [tenpai.Hand(deal.sample(range(136), 14)).counts for _ in range(180_000)])
    narrow, short, four = wide.astype(np.uint8), np.array(counts), xiangting.PlayerCount.FOUR
    peers: dict[str, Contender] = {
        "mahjong": lambda: [Shanten.calculate_shanten(hand) for hand in counts],
        "xiangting": lambda: [xiangting.calculate_replacement_number(hand, four) - 1 for hand in counts],
        "riichienv": lambda: [riichienv.calculate_shanten(hand) for hand in ids],
    }
    ours: dict[str, Contender] = {
        "tenpai, 34 counts": lambda: [tenpai.shanten(hand) for hand in counts],
        "tenpai, ids": lambda: [tenpai.shanten(hand) for hand in ids],
        "tenpai, Hand": lambda: [tenpai.shanten(hand) for hand in hands],
        "tenpai, text": lambda: [tenpai.shanten(hand) for hand in texts],
        "tenpai, uint8 array": lambda: tenpai.shanten(narrow),
        "tenpai, int64 array": lambda: tenpai.shanten(wide),
        "tenpai, short int64 array": lambda: np.concatenate([tenpai.shanten(short) for _ in range(10)]),
    }
    times = race("Shanten", ours | peers)
    fastest = min(times[peer] for peer in peers)
    call, batch = (
        fastest / max(times["tenpai, 34 counts"], times["tenpai, ids"]),
        fastest / max(times["tenpai, uint8 array"], times["tenpai, int64 array"]),
    )
    print(
        f"  to the fastest peer: a call {call:.1f}x (floor 1.5x), the slower array {batch:.1f}x (floor 20x)"
    )
    return call >= 1.5 and batch >= 20


def peer_arguments(win: dict[str, Any]) -> dict[str, Any]:
    wall = [list(range(4 * kind, 4 * kind + 4)) for kind in range(34)]

    def take(text: str) -> list[int]:
        tiles = [tenpai.Tile(digit + suit) for digit, suit in re.findall(r"(\d)(?=\d*([mpsz]))", text)]
        return sorted(wall[tile.kind].pop(0 if tile.red else -1) for tile in tiles)

    concealed, *declared = win["hand"].split()
    melds = [
        Meld(meld.split(":")[0].removeprefix("an"), take(meld), opened=not meld.startswith("ankan"))
        for meld in declared
    ]
    tiles = take(concealed) + take(win["win"])
    config = HandConfig(
        is_tsumo=win["tsumo"],
        is_riichi=win["riichi"],
        player_wind=27 + WINDS.index(win["seat"]),
        round_wind=27 + WINDS.index(win["round"]),
        tsumi_number=win["honba"],
        options=OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False),
    )
    return {
        "tiles": tiles + [tile for meld in melds for tile in meld.tiles],
        "win_tile": tiles[-1],
        "melds": melds,
        "dora_indicators": take(win["dora"]),
        "ura_dora_indicators": take(win["ura"]),
        "config": config,
    }


def peer_total(arguments: dict[str, Any]) -> int:
    cost = HandCalculator.estimate_hand_value(**arguments).cost
    return cost["total"] if cost else 0


def riichienv_scorer(arguments: dict[str, Any]) -> Callable[[], int]:
    """Through its native classes, with every object made beforehand."""
    native, config = riichienv._riichienv, arguments["config"]
    types = {"chi": native.MeldType.Chi, "pon": native.MeldType.Pon, "kan": native.MeldType.Daiminkan}
    melds = [
        native.Meld(types[meld.type] if meld.opened else native.MeldType.Ankan, meld.tiles, meld.opened)
        for meld in arguments["melds"]
    ]
    hand = native.HandEvaluator(arguments["tiles"][: 14 - 3 * len(melds)], melds)
    winds = [native.Wind.East, native.Wind.South, native.Wind.West, native.Wind.North]
    conditions = native.Conditions(
        tsumo=config.is_tsumo,
        riichi=config.is_riichi,
        player_wind=winds[config.player_wind - 27],
        round_wind=winds[config.round_wind - 27],
        honba=config.tsumi_number,
    )
    tile, dora, ura = arguments["win_tile"], arguments["dora_indicators"], arguments["ura_dora_indicators"]
    return lambda: int(hand.calc(tile, dora, ura, conditions).han)


def time_score(lines: list[str]) -> bool:
    # Ids cannot spell four plain fives of a suit.
    wins = [json.loads(line) for line in lines if line.count("5") < 4]
    prepared = [peer_arguments(win) for win in wins]
    parsed = [win | {"hand": tenpai.Hand(win["hand"])} for win in wins]
    times = race(
        "Score",
        {
            "tenpai, Hand": lambda: [tenpai.score(**win).total for win in parsed],
            "tenpai, text": lambda: [tenpai.score(**win).total for win in wins],
            "mahjong": lambda: [peer_total(arguments) for arguments in prepared],
        },
    )
    # riichienv gives no total, and counts a yakuman's han in its own way.
    usual = [index for index, win in enumerate(parsed) if tenpai.score(**win).limit != "yakuman"]
    ours, peers = [parsed[index] for index in usual], [riichienv_scorer(prepared[index]) for index in usual]
    han = race(
        "Score, below yakuman",
        {
            "tenpai, Hand": lambda: [tenpai.score(**win).han for win in ours],
            "riichienv": lambda: [scorer() for scorer in peers],
        },
    )
    ratio, lead = times["mahjong"] / times["tenpai, Hand"], han["riichienv"] / han["tenpai, Hand"]
    print(f"  parsed on both sides: {ratio:.0f}x mahjong (floor 30x), {lead:.2f}x riichienv (floor 2x)")
    return ratio >= 30 and lead >= 2


if __name__ == "__main__":
    met = time_shanten() & time_score(Path(sys.argv[1]).read_text().splitlines())
    print(f"All answers agree. Floors: {'met' if met else 'MISSED'}.")
    sys.exit(0 if met else 1)
