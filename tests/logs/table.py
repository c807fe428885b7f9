"""Scripts a round move by move. Tiles are ids of 0-135. What the script leaves open is dealt at random."""

import random
import re
from dataclasses import dataclass, field


@dataclass
class Move:
    kind: str
    seat: int = 0
    tile: int = -1
    source: int = 0
    taken: list = field(default_factory=list)


def spell(tile):
    return f"{0 if tile in (16, 52, 88) else tile // 4 % 9 + 1}{'mpsz'[tile // 36]}"


def take(pool, text):
    found = []
    for wanted in map("".join, re.findall(r"(\d)(?=\d*([mpsz]))", text)):
        found.append(next(tile for tile in pool if spell(tile) == wanted))
        pool.remove(found[-1])
    return found


class Table:
    def __init__(self, number, hands, later="", *, dora="9s", honba=0, sticks=0, players=4, seed=0):
        """`hands` may be short, and `later` holds the tiles that the script will name."""
        self.number, self.honba, self.sticks, self.players = number, honba, sticks, players
        self.wall = [tile for tile in range(136) if players == 4 or not 4 <= tile < 32]
        self.draws_left = len(self.wall) - 14 - 13 * players
        self.hands = [take(self.wall, hands.get(seat, "")) for seat in range(players)]
        self.later = take(self.wall, later)
        self.moves = [Move("dora", tile=take(self.wall, dora)[0])]
        random.Random(seed).shuffle(self.wall)
        for hand in self.hands:
            hand += [self.wall.pop() for _ in range(13 - len(hand))]
        self.deals = [list(hand) for hand in self.hands]
        self.seat = number % 4
        self.wins, self.draw_result, self.ura = [], None, []

    def draw(self, tile=None):
        self.hands[self.seat].append(take(self.later, tile)[0] if tile else self.wall.pop())
        self.moves.append(Move("draw", self.seat, self.hands[self.seat][-1]))
        self.draws_left -= 1
        return self

    def discard(self, tile=None, *, riichi=False):
        hand = self.hands[self.seat]
        self.moves.append(
            Move("riichi" if riichi else "discard", self.seat, take(hand, tile)[0] if tile else hand.pop())
        )
        self.seat = (self.seat + 1) % self.players
        return self

    def turns(self, count):
        for _ in range(count):
            self.draw().discard()
        return self

    def call(self, kind, seat, tiles):
        discard = self.moves[-1]
        self.moves.append(Move(kind, seat, discard.tile, discard.seat, take(self.hands[seat], tiles)))
        self.seat = seat
        return self

    def declare(self, kind, tiles):
        """A concealed kan, an added kan or a kita."""
        taken = take(self.hands[self.seat], tiles)
        if kind == "kakan":
            pon = next(move for move in self.moves if move.kind == "pon" and move.tile // 4 == taken[0] // 4)
            self.moves.append(Move(kind, self.seat, taken[0], pon.source, [pon.tile, *pon.taken]))
        else:
            self.moves.append(Move(kind, self.seat, taken[0], self.seat, taken))
        return self

    def show(self, indicator):
        self.moves.append(Move("dora", tile=take(self.later, indicator)[0]))
        return self

    def disconnect(self, seat):
        self.moves.append(Move("bye", seat))
        return self

    def win(self, seat, changes, fu, yaku, ura=""):
        """`yaku` maps Tenhou's numbers to han."""
        self.ura += take(self.later, ura)
        self.wins.append((seat, self.moves[-1].seat, changes, fu, yaku))
        return self

    def exhaust(self, changes, ready=(), *, nagashi=False):
        self.draw_result = changes, ready, nagashi
        return self
