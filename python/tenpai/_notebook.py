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


def _row(tiles: Iterable[str]) -> str:
    return f'<span style="margin-right:.7em">{"".join(map(_tile, tiles))}</span>'


def _concealed(tiles: list[str], drawn: str | None) -> str:
    if drawn is None:
        return _row(tiles)
    rest = list(tiles)
    rest.remove(drawn)
    return _row(rest) + _row([drawn])


def _discard(discard: Mapping[str, Any]) -> str:
    marks = {"riichi": "transform:rotate(90deg);margin:1px .5em;", "called": "opacity:.35;"}
    return _tile(discard["tile"], "".join(style for mark, style in marks.items() if discard[mark]))


def of_hand(hand: Hand) -> str:
    melds = (re.findall(r"(\d)(?=\d*([mpsz]))", meld) for meld in hand.melds)
    laid = "".join(_row(map("".join, meld)) for meld in melds)
    return f"<div>{_concealed(list(hand.tiles), hand.drawn)}{laid}</div>"


def of_round(state: Mapping[str, Any]) -> str:
    """Takes a view, or a table's state."""
    rows = []
    for seat, player in enumerate(state["players"]):
        notes = ["riichi"] * player["riichi"] + [f"{player['kita']} kita"] * (player["kita"] > 0)
        standing = ", ".join([f"{player['score']:,}", *notes])
        who = f"<b>{player['wind'].title()}</b>, seat {seat}<br>{standing}"
        hand = player["hand"]
        held = _concealed(hand["tiles"], hand["drawn"]) if hand else ""
        laid = "".join(_row(meld["tiles"]) for meld in player["melds"])
        river = f'<div style="font-size:.75em">{"".join(map(_discard, player["discards"]))}</div>'
        rows.append(f'<tr><td>{who}</td><td style="text-align:left">{held}{laid}{river}</td></tr>')
    offer = f"On offer: {_row([state['offered']])}" if state["offered"] else ""
    return (
        f"<p><b>{state['wind'].title()} {state['dealer'] + 1}</b>. Honba: {state['honba']}. "
        f"Sticks: {state['sticks']}. Tiles left: {state['tiles_left']}. "
        f"Indicators: {_row(state['indicators'])}{offer}</p><table>{''.join(rows)}</table>"
    )
