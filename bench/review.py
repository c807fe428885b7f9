"""Times `tenpai review` on games that four greedy bots play.

usage: review.py PROGRAM
"""

import random
import sys
import tempfile
from pathlib import Path
from typing import Final

import tenpai
from games import NAMES
from table import Table, spell
from writers import to_xml

from cli import run

# Tenhou's numbers for the yaku that a closed hand meets most. A round that earns another is dealt again.
NUMBERS = {
    "menzen_tsumo": 0,
    "riichi": 1,
    "ippatsu": 2,
    "pinfu": 7,
    "tanyao": 8,
    "iipeikou": 9,
    "dora": 52,
    "aka": 54,
}
WINDS: Final = ("east", "south", "west", "north")


def play_round(number: int, seed: int) -> Table | None:
    """Each bot keeps the widest hand, stays out of riichi, and wins only by self-draw."""
    table = Table(number, {}, seed=seed)
    dealer = number % 4
    while table.draws_left > 0:
        hand = table.draw().hands[table.seat]
        if tenpai.shanten(hand) >= 0:
            table.discard(tenpai.analyze(hand).discards[0].tile)
            continue
        winds = [WINDS[(seat - dealer) % 4] for seat in range(4)]
        dora = spell(table.moves[0].tile)
        win = tenpai.score(
            hand,
            tsumo=True,
            seat=WINDS[(table.seat - dealer) % 4],
            round=WINDS[number // 4],
            dora=dora,
            last_tile=table.draws_left == 0,
        )
        if any(yaku.id not in NUMBERS for yaku in win.yaku):
            return None
        paid: dict[str | None, int] = {payment.seat: -payment.points for payment in win.payments}
        table.win(
            table.seat,
            [paid.get(wind, win.total) for wind in winds],
            win.fu,
            {NUMBERS[yaku.id]: yaku.han for yaku in win.yaku},
        )
        return table
    ready = [seat for seat in range(4) if tenpai.shanten(table.hands[seat]) == 0]
    shares = (3000 // len(ready), -3000 // (4 - len(ready))) if 0 < len(ready) < 4 else (0, 0)
    table.exhaust([shares[seat not in ready] for seat in range(4)], ready)
    return table


def play_game(seeds: random.Random) -> str:
    tables: list[Table] = []
    while len(tables) < 10:
        if table := play_round(len(tables) % 8, seeds.getrandbits(32)):
            tables.append(table)
    return str(to_xml(tables, NAMES))


def main(program: str, folder: Path) -> bool:
    seeds = random.Random(1)
    games = [play_game(seeds) for _ in range(50)]
    print(f"50 games of 10 rounds, {sum(map(len, games)) / 50_000:.0f} KB each")
    met, peaks = True, []
    for count in (1_000, 10_000):
        for index in range(count):
            (folder / f"{index}.xml").write_text(games[index % len(games)])
        seconds, memory, _ = run([program, "review", "--verify", "--threads", "1", str(folder)])
        print(f"--verify, {count:,} games on one core: {count / seconds:,.0f} a second, {memory:.1f} MB")
        met &= count / seconds >= 1000
        peaks.append(memory)
    slowest = max(
        run([program, "review", "--player", "0", str(folder / f"{index}.xml")])[0] for index in range(5)
    )
    print(f"--player, the slowest of 5 games: {slowest:.1f} s")
    met &= slowest < 5 and peaks[1] < peaks[0] + 2
    print(f"Floors (1,000 games a second, flat memory, 5 s): {'met' if met else 'MISSED'}.")
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(sys.argv[1], Path(scratch)) else 1)
