"""Walls of tile ids in riichienv's layout, and the same walls in tenpai's."""

RED_FIVES = (16, 52, 88)
HONOURS = range(27, 34)


def name_of(tile):
    kind = tile // 4
    return f"{0 if tile in RED_FIVES else kind % 9 + 1}{'mpsz'[kind // 9]}"


def random_wall(rng, players):
    """Most walls bring some kinds to the front, which makes for calls, kans, shared waits and yakuman."""
    kinds = [kind for kind in range(34) if players == 4 or not 0 < kind < 8]
    suit = rng.choice([9, 18])
    early = rng.choice(
        [
            [],
            rng.sample(kinds, 16),
            [*range(suit, suit + 9), *rng.sample(kinds, 6)],
            [*HONOURS, *rng.sample(kinds, 9)],
            [kind for kind in kinds if kind in HONOURS or kind % 9 in (0, 8)],
        ]
    )
    spread = rng.choice([0.05, 0.2, 0.5])
    tiles = [4 * kind + copy for kind in kinds for copy in range(4)]
    tiles.sort(key=lambda tile: rng.random() * (spread if tile // 4 in early else 1))
    if players == 3:
        # Four slots do double duty on each side: the peer's last draws are also its last indicators, and
        # tenpai's are also its last replacements. Like tiles in both places make the two walls agree.
        twins = rng.sample(kinds, 4)
        tiles = [tile for tile in tiles if tile // 4 not in twins or tile % 4 < 2]
        tiles[90:90] = [4 * kind + 2 for kind in twins]
        tiles[100:100] = [4 * kind + 3 for kind in twins]
    return tiles


def for_tenpai(wall, players):
    """The peer deals in fours, and stacks each indicator on its ura behind the replacements."""
    hands = []
    for wind in range(players):
        for block in range(3):
            hands += wall[4 * (block * players + wind) :][:4]
        hands.append(wall[12 * players + wind])
    first_indicator = 131 if players == 4 else 99
    indicators = wall[first_indicator::-2][:5]
    ura = wall[first_indicator - 1 :: -2][:5]
    return "".join(map(name_of, hands + wall[13 * players : -14] + wall[-4:] + ura + indicators))
