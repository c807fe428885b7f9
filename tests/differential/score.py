"""Scores seeded wins with tenpai and with PyPI's mahjong, and lists the differences.

usage: score.py PROGRAM COUNT
"""

import json
import random
import subprocess
import sys
from collections import Counter

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, HandConstants, OptionalRules
from mahjong.meld import Meld
from wins import WINDS, random_win

# The rules that both libraries can vary. The peer has no switch for the others.
SWITCHES = ["open_tanyao", "red_fives", "double_yakuman", "round_up_mangan", "counted_yakuman"]


def peer_config(request):
    rule, tsumo, dealer = request["rule"], request["tsumo"], request["seat"] == "east"
    last, first = request.get("last_tile", False), request.get("first_turn", False)
    return HandConfig(
        is_tsumo=tsumo,
        is_riichi=request.get("riichi", False),
        is_daburu_riichi=request.get("double_riichi", False),
        is_ippatsu=request.get("ippatsu", False),
        is_rinshan=request.get("rinshan", False),
        is_chankan=request.get("chankan", False),
        is_haitei=last and tsumo,
        is_houtei=last and not tsumo,
        is_tenhou=first and tsumo and dealer,
        is_chiihou=first and tsumo and not dealer,
        player_wind=27 + WINDS.index(request["seat"]),
        round_wind=27 + WINDS.index(request["round"]),
        tsumi_number=request["honba"],
        kyoutaku_number=request["sticks"],
        options=OptionalRules(
            has_open_tanyao=rule["open_tanyao"],
            has_aka_dora=rule["red_fives"],
            has_double_yakuman=rule["double_yakuman"],
            kiriage=rule["round_up_mangan"],
            kazoe_limit=HandConstants.KAZOE_LIMITED
            if rule["counted_yakuman"]
            else HandConstants.KAZOE_SANBAIMAN,
            limit_to_sextuple_yakuman=False,
        ),
    )


def peer_result(request, concealed, melds, dora, ura):
    called = [Meld(kind.removeprefix("an"), tiles, opened=kind != "ankan") for kind, tiles in melds]
    tiles = concealed + [tile for _, group in melds for tile in group]
    config = peer_config(request)
    # A dealt hand has no winning tile, but the peer needs one, so it is given each in turn.
    results = [
        HandCalculator.estimate_hand_value(tiles, winning, called, dora, config, ura_dora_indicators=ura)
        for winning in (concealed if config.is_tenhou else concealed[-1:])
    ]
    result = max(results, key=lambda each: each.han or 0)
    if result.error:
        return result.error
    is_yakuman = any(yaku.is_yakuman for yaku in result.yaku)
    han = sorted((yaku.han_open if result.is_open_hand else yaku.han_closed) for yaku in result.yaku)
    return result.cost["total"], result.han, None if is_yakuman else result.fu, han


def our_result(answer):
    if "error" in answer:
        return answer["error"]["code"]
    return (
        answer["total"],
        answer["han"],
        None if answer["yakuman"] else answer["fu"],
        sorted(yaku["han"] for yaku in answer["yaku"]),
    )


def main(program, count):
    rng = random.Random(1)
    wins = [random_win(rng) for _ in range(count)]
    for request, *_ in wins:
        request["rule"] = {switch: rng.random() < 0.6 for switch in SWITCHES}
    lines = "".join(json.dumps(request) + "\n" for request, *_ in wins)
    output = subprocess.run([program, "batch"], input=lines, capture_output=True, text=True).stdout

    failed, seen = 0, Counter()
    for win, line in zip(wins, output.splitlines(), strict=True):
        answer = json.loads(line)
        ours, peers = our_result(answer), peer_result(*win)
        seen.update([yaku["id"] for yaku in answer.get("yaku", [])])
        if ours != peers:
            failed += 1
            print(json.dumps(win[0]), "tenpai:", ours, "peer:", peers)
    print(f"{len(seen)} yaku and bonuses occurred; the rarest: {seen.most_common()[-3:]}")
    print(f"{count - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
