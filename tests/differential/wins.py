"""Seeded wins as score requests, weighted toward what is hard to score."""

from collections import Counter

KINDS = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 8 if suit == "z" else 10)]
WINDS = ["east", "south", "west", "north"]
NUMBERS = [range(first, first + 9) for first in (0, 9, 18)]
HONOURS = list(range(27, 34))
TERMINALS = [0, 8, 9, 17, 18, 26]


def palette(rng):
    """The kinds that a hand is built from. Narrow ones give flushes, yakuman and several readings."""
    suit, start = list(rng.choice(NUMBERS)), rng.randrange(6)
    return rng.choice(
        [
            *[list(range(34))] * 3,
            suit,
            suit[start : start + rng.randint(4, 6)],
            suit + HONOURS,
            suit[start : start + 4] + rng.sample(range(34), 3),
            [each[start + step] for each in NUMBERS for step in range(3)] + rng.sample(range(34), 2),
            [kind for each in NUMBERS for kind in (*each[:3], *each[6:])]
            + rng.sample(HONOURS, rng.randint(0, 3)),
            rng.choice([HONOURS[:4] * 3 + suit[:3], HONOURS[4:] * 3 + suit[:3]]),
            rng.choice([HONOURS + suit[:3], TERMINALS, TERMINALS + HONOURS, [19, 20, 21, 23, 25, 32]]),
        ]
    )


def finished_hand(rng, kinds):
    """Concealed kinds, and melds as (type, kinds)."""
    form = rng.random()
    if form < 0.002:
        return [*TERMINALS, *HONOURS, rng.choice(TERMINALS + HONOURS)], []
    if form < 0.004:
        suit = rng.choice(NUMBERS)
        return [*suit, *[suit[0], suit[8]] * 2, rng.choice(suit)], []
    if form < 0.04 and len(set(kinds)) >= 7:
        return rng.sample(sorted(set(kinds)), 7) * 2, []

    runs = [kind for kind in kinds if kind < 27 and kind % 9 < 7 and kind + 1 in kinds and kind + 2 in kinds]
    run_odds, call_odds, kan_odds = (
        rng.choice([0.2, 0.6, 0.9]),
        rng.choice([0, 0, 0.5]),
        rng.choice([0, 0.2, 0.8]),
    )
    concealed, melds = [rng.choice(kinds)] * 2, []
    for _ in range(4):
        is_run, called = runs and rng.random() < run_odds, rng.random() < call_odds
        first = rng.choice(runs if is_run else kinds)
        group = [first, first + 1, first + 2] if is_run else [first] * 3
        if not is_run and rng.random() < kan_odds:
            melds.append(("kan" if called else "ankan", [*group, first]))
        elif called:
            melds.append(("chi" if is_run else "pon", group))
        else:
            concealed += group
    return concealed, melds


def way_of_winning(rng, request, melds, sole_copy):
    closed = all(kind == "ankan" for kind, _ in melds)
    tsumo = request["tsumo"] = rng.random() < 0.5
    luck = rng.choice([None] * 8 + ["rinshan", "chankan", "last_tile", "first_turn"])
    possible = {
        "rinshan": tsumo and any("kan" in kind for kind, _ in melds),
        "chankan": not tsumo and sole_copy,
        "last_tile": True,
        "first_turn": not melds and (tsumo or request["seat"] != "east"),
    }
    if luck and possible[luck]:
        request[luck] = True
    if closed and luck != "first_turn" and rng.random() < 0.5:
        request["double_riichi" if rng.random() < 0.1 else "riichi"] = True
        request["ippatsu"] = luck != "rinshan" and "riichi" in request and rng.random() < 0.2


def random_win(rng):
    """(request, concealed, melds, dora, ura), the tiles as ids of 0-135. The last concealed tile wins."""
    kinds = palette(rng)
    while True:
        concealed, melds = finished_hand(rng, kinds)
        held = Counter(concealed + [kind for _, group in melds for kind in group])
        if max(held.values()) <= 4:
            break
    rng.shuffle(concealed)
    request = {
        "op": "score",
        "seat": rng.choice(WINDS),
        "round": rng.choice(WINDS),
        "honba": rng.randrange(3),
        "sticks": rng.randrange(3),
    }
    way_of_winning(rng, request, melds, held[concealed[-1]] == 1)

    wall = [rng.sample(range(4 * kind, 4 * kind + 4), 4) for kind in range(34)]
    concealed = [wall[kind].pop() for kind in concealed]
    melds = [(kind, sorted(wall[each].pop() for each in group)) for kind, group in melds]
    rest = [tile for kind in range(34) if kind != concealed[-1] // 4 for tile in wall[kind]]
    count = rng.choice([1, 1, 2, 4])
    indicators = rng.sample(rest, 2 * count)
    dora, ura = indicators[:count], indicators[count:] if "ippatsu" in request else []

    request["hand"] = " ".join([spell(concealed), *(f"{kind}:{spell(tiles)}" for kind, tiles in melds)])
    return request | {"dora": spell(dora), "ura": spell(ura)}, concealed, melds, dora, ura


def spell(tiles):
    return "".join("0" + KINDS[tile // 4][1] if tile in (16, 52, 88) else KINDS[tile // 4] for tile in tiles)
