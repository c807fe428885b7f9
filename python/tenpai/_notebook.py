"""Hands and tables as HTML, which a notebook shows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._native import Hand

_SUITS = {"m": ("萬", "#222"), "p": ("筒", "#14479e"), "s": ("索", "#146b2e")}
_HONOURS = "東南西北白發中"
_RED = "#c4141c"
_TILE = (
    "display:inline-flex;align-items:center;justify-content:center;box-sizing:border-box;width:1.7em;"
    "height:2.4em;margin:1px;border:1px solid #888;border-radius:4px;background:#fffdf5;line-height:1;"
    "text-align:center;font-weight:bold;vertical-align:middle"
)


def _tile(tile: str, style: str = "") -> str:
    digit, suit = tile[0], tile[1]
    if suit == "z":
        face, colour = _HONOURS[int(digit) - 1], {"6": _SUITS["s"][1], "7": _RED}.get(digit, "#222")
    else:
        mark, colour = _SUITS[suit]
        face, colour = (f"5<br>{mark}", _RED) if digit == "0" else (f"{digit}<br>{mark}", colour)
    return f'<span title="{tile}" style="{_TILE};color:{colour};{style}">{face}</span>'


def _group(tiles: str) -> str:
    """Stays on one line where it can."""
    return f'<span style="display:inline-block;margin-right:.7em">{tiles}</span>'


def _backs(count: int) -> str:
    return f'<span style="{_TILE};background:#d9a53a"></span>' * count


def _row(tiles: Iterable[str]) -> str:
    return _group("".join(map(_tile, tiles)))


def _concealed(tiles: list[str], drawn: str | None) -> str:
    if drawn is None:
        return _row(tiles)
    rest = list(tiles)
    rest.remove(drawn)
    return _row(rest) + _row([drawn])


def _discard(discard: Mapping[str, Any]) -> str:
    marks = {
        "riichi": "transform:rotate(90deg);margin:1px .5em;",
        "tsumogiri": "background:#ddd;",
        "called": "opacity:.5;border-style:dashed;",
    }
    return _tile(discard["tile"], "".join(style for mark, style in marks.items() if discard[mark]))


def of_hand(hand: Hand) -> str:
    melds = (re.findall(r"(\d)(?=\d*([mpsz]))", meld) for meld in hand.melds)
    laid = "".join(_row(map("".join, meld)) for meld in melds)
    return f"<div>{_concealed(list(hand.tiles), hand.drawn)}{laid}</div>"


def _meld(meld: Mapping[str, Any]) -> str:
    if meld["type"] != "ankan":
        return _row(meld["tiles"])
    # A red five sorts first, and must be one of the two that show.
    return _group(_backs(1) + "".join(map(_tile, sorted(meld["tiles"])[:2])) + _backs(1))


def _ending(result: Mapping[str, Any]) -> str:
    wins = [
        f"Seat {win['seat']} wins {win['points']:,} on {_row([win['tile']])}"
        + ("by tsumo." if win["from"] == win["seat"] else f"from seat {win['from']}.")
        for win in result["winners"]
    ]
    return " ".join(wins) or f"The round has ended: {result['ending'].replace('_', ' ')}."


def _asked(state: Mapping[str, Any]) -> str:
    offer = (
        f"On offer: {_row([state['offered']])}" if state["offered"] else f"Seat {state['turn']} is to play. "
    )
    return offer + (f"Legal: {', '.join(state['legal'])}." if state.get("legal") else "")


def of_round(state: Mapping[str, Any], result: Mapping[str, Any] | None = None) -> str:
    """Takes a view, or a table's state with its result."""
    rows = []
    for seat, player in enumerate(state["players"]):
        notes = ["riichi"] * player["riichi"] + [f"{player['kita']} kita"] * (player["kita"] > 0)
        score = result["scores"][seat] if result else player["score"]
        standing = ", ".join([f"{score:,}", *notes])
        who = f"<b>{player['wind'].title()}</b>, seat {seat}<br>{standing}"
        hand = player["hand"]
        held = (
            _concealed(hand["tiles"], hand["drawn"])
            if hand
            else _group(_backs(13 - 3 * len(player["melds"])))
        )
        laid = "".join(map(_meld, player["melds"]))
        river = f'<div style="font-size:.75em">{"".join(map(_discard, player["discards"]))}</div>'
        cells = f'<td>{who}</td><td style="text-align:left">{held}{laid}{river}</td>'
        rows.append(f'<tr style="border-top:1px solid #888">{cells}</tr>')
    return (
        f"<p><b>{state['wind'].title()} {state['dealer'] + 1}</b>. Honba: {state['honba']}. "
        f"Sticks: {state['sticks']}. Tiles left: {state['tiles_left']}. "
        f"Indicators: {_row(state['indicators'])}</p><p>{_ending(result) if result else _asked(state)}</p>"
        f'<table style="border-collapse:collapse">{"".join(rows)}</table>'
    )
