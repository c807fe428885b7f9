import threading

import numpy as np
import pytest
import tenpai

WALLS = np.random.default_rng(1).permuted(np.tile(np.arange(136) // 4, (600, 1)), axis=1)
HANDS = np.array([np.bincount(wall[:14], minlength=34) for wall in WALLS])


def kinds(tiles):
    return [tile.kind for tile in tiles]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
@pytest.mark.parametrize(
    "view", [np.asarray, np.asfortranarray, lambda hands: hands[::-2], lambda hands: hands[:0]]
)
def test_any_integer_type_and_layout(dtype, view):
    hands = view(HANDS.astype(dtype))
    assert tenpai.shanten(hands).tolist() == [tenpai.shanten(hand) for hand in hands]


def test_acceptance_and_discards_match_single_hands():
    accepts, after = tenpai.acceptance(HANDS), tenpai.discards(HANDS)
    for row, hand in enumerate(HANDS):
        assert np.flatnonzero(accepts.tiles[row]).tolist() == kinds(tenpai.acceptance(hand).tiles)
        assert ((after.shanten[row] == 127) == (hand == 0)).all()
        for tile, (shanten, tiles) in tenpai.discards(hand).items():
            assert after.shanten[row, tile.kind] == shanten
            assert np.flatnonzero(after.tiles[row, tile.kind]).tolist() == kinds(tiles)


@pytest.mark.parametrize("change", [1, 5, -5, 256, -256, 2**31, 2**32, -(2**32), 2**40])
def test_a_bad_row_is_named(change):
    hands = HANDS.copy()
    hands[517, 3] += change
    with pytest.raises(tenpai.Error, match="row 517") as raised:
        tenpai.shanten(hands)
    assert raised.value.position == 517


@pytest.mark.parametrize(
    "hands",
    [HANDS.astype(float), HANDS[0].astype(float), HANDS > 0, HANDS[:, :33], HANDS[None], HANDS.astype(">i4")],
)
def test_other_arrays_are_refused(hands):
    with pytest.raises(tenpai.Error) as raised:
        tenpai.shanten(hands)
    assert raised.value.code == "bad_request"


def test_other_threads_run_meanwhile():
    """Every row is the same memory. It is good until another thread spoils it, which needs the lock."""
    row = HANDS[0].astype("u1")
    spoiler = threading.Timer(0.3, row.fill, [9])
    spoiler.start()
    with pytest.raises(tenpai.Error) as raised:
        tenpai.shanten(np.broadcast_to(row, (10**9, 34)))
    assert raised.value.position > 0
