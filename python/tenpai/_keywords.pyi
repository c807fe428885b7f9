# `./dev types` writes this file from the schemas in src/api.

from collections.abc import Mapping
from os import PathLike
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypedDict, overload

from ._forms import Flag, Length, Numbers, Tiles
from ._native import Rules
from .answers import SeatState

class Analyze(TypedDict, total=False):
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    seat: Literal["east", "south", "west", "north"] | None
    round: Literal["east", "south", "west", "north"] | None
    dora: Tiles | None
    discards: Tiles | None
    kita: SupportsIndex | None
    seen: Tiles | None

class Score(TypedDict, total=False):
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    seat: Literal["east", "south", "west", "north"] | None
    round: Literal["east", "south", "west", "north"] | None
    dora: Tiles | None
    discards: Tiles | None
    kita: SupportsIndex | None
    seen: Tiles | None
    riichi: Flag | None
    double_riichi: Flag | None
    honba: SupportsIndex | None
    sticks: SupportsIndex | None
    win: str | SupportsIndex | None
    tsumo: Flag | None
    ippatsu: Flag | None
    rinshan: Flag | None
    chankan: Flag | None
    rob_ankan: Flag | None
    last_tile: Flag | None
    first_turn: Flag | None
    ura: Tiles | None
    discarder: Literal["east", "south", "west", "north"] | None
    liable: Literal["east", "south", "west", "north"] | None

class Check(TypedDict, total=False):
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    seat: Literal["east", "south", "west", "north"] | None
    round: Literal["east", "south", "west", "north"] | None
    dora: Tiles | None
    discards: Tiles | None
    kita: SupportsIndex | None
    seen: Tiles | None
    riichi: Flag | None
    double_riichi: Flag | None
    honba: SupportsIndex | None
    sticks: SupportsIndex | None
    win: str | SupportsIndex | None
    passed: Tiles | None
    ura: Tiles | None

class Advise(TypedDict, total=False):
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    seat: Literal["east", "south", "west", "north"] | None
    round: Literal["east", "south", "west", "north"] | None
    dora: Tiles | None
    discards: Tiles | None
    kita: SupportsIndex | None
    seen: Tiles | None
    draws: SupportsIndex | None
    goal: Literal["points", "win", "ready"] | None
    detours: SupportsIndex | None
    dama: Flag | None
    budget: SupportsIndex | None
    threads: SupportsIndex | None
    simulate: SupportsIndex | None
    seed: SupportsIndex | None

class Rank(TypedDict, total=False):
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    seat: Literal["east", "south", "west", "north"] | None
    round: Literal["east", "south", "west", "north"] | None
    dora: Tiles | None
    discards: Tiles | None
    kita: SupportsIndex | None
    honba: SupportsIndex | None
    sticks: SupportsIndex | None
    discarder: Literal["east", "south", "west", "north"] | None
    opponent: Mapping[str, Tiles] | list[str] | None
    scores: Numbers | str | None
    deal: SupportsIndex | None
    tiles_left: SupportsIndex | None
    seen: Tiles | None
    passed: Tiles | None
    places: Numbers | str | None
    per_thousand: SupportsIndex | None
    move: str | None
    play_out: Flag | None
    seed: SupportsIndex | None
    threads: SupportsIndex | None

class Ranking(TypedDict, total=False):
    places: Numbers | str | None
    per_thousand: SupportsIndex | None
    play_out: Flag | None
    seed: SupportsIndex | None
    threads: SupportsIndex | None

class Ladder(TypedDict, total=False):
    places: Numbers | str | None
    per_thousand: SupportsIndex | None

class NewTable(TypedDict, total=False):
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    wall: Tiles | None
    round: SupportsIndex | None
    honba: SupportsIndex | None
    sticks: SupportsIndex | None
    scores: Numbers | str | None

class Resume(TypedDict, total=False):
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    seed: SupportsIndex | None

class Review(TypedDict, total=False):
    game: SupportsIndex | None
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    all: Flag | None
    quick: Flag | None
    play_outs: SupportsIndex | None
    html: Flag | None
    threads: SupportsIndex | None
    places: Numbers | str | None
    per_thousand: SupportsIndex | None

class Stats(TypedDict, total=False):
    tallies: str | None
    players: SupportsIndex | None
    judge: Flag | None
    threads: SupportsIndex | None
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    places: Numbers | str | None
    per_thousand: SupportsIndex | None

class Needs(TypedDict, total=False):
    seat: Literal["east", "south", "west", "north"] | None
    round: Literal["east", "south", "west", "north"] | None
    deal: SupportsIndex | None
    honba: SupportsIndex | None
    sticks: SupportsIndex | None
    length: Length | None
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None

class Match(TypedDict, total=False):
    until_clear: Flag | None
    seed: SupportsIndex | None
    rules: Rules | str | None
    rule: Mapping[str, Flag | SupportsIndex] | list[str] | None
    length: Length | None
    logs: str | PathLike[str] | None
    rows: Flag | None
    threads: SupportsIndex | None
    timeout: SupportsFloat | None
    places: Numbers | str | None
    per_thousand: SupportsIndex | None

class ViewItems(dict[str, Any]):
    @overload  # type: ignore[override]
    def __getitem__(self, key: Literal["seat"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["round"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["wind"], /) -> Literal["east", "south", "west", "north"]: ...
    @overload
    def __getitem__(self, key: Literal["dealer"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["honba"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["sticks"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["tiles_left"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["indicators"], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal["turn"], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal["declaring"], /) -> bool: ...
    @overload
    def __getitem__(self, key: Literal["offered"], /) -> str | None: ...
    @overload
    def __getitem__(self, key: Literal["players"], /) -> list[SeatState]: ...
    @overload
    def __getitem__(self, key: Literal["unseen"], /) -> list[int]: ...
    @overload
    def __getitem__(self, key: Literal["legal"], /) -> list[str]: ...
