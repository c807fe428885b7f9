"""Writes scripted rounds in each log format."""

import json
from urllib.parse import quote

from table import spell


def meld_number(move):
    source, kind = (move.source - move.seat) % 4, move.tile // 4
    if move.kind == "chi":
        tiles = sorted([move.tile, *move.taken])
        low = tiles[0] // 4
        copies = sum(tile % 4 << 3 + 2 * place for place, tile in enumerate(tiles))
        return (3 * (low // 9 * 7 + low % 9) + tiles.index(move.tile)) << 10 | copies | 0x04 | source
    if move.kind in ("pon", "kakan"):
        tiles = [move.tile, *move.taken] if move.kind == "pon" else move.taken
        unused = 6 - sum(tile % 4 for tile in tiles)
        return (
            (3 * kind + sorted(tiles).index(tiles[0])) << 9
            | unused << 5
            | (0x08 if move.kind == "pon" else 0x10)
            | source
        )
    return move.tile << 8 | (0x20 if move.kind == "kita" else source)


def xml_tags(table):
    def listed(numbers):
        return ",".join(map(str, numbers))

    def scores(changes):
        return listed(f"250,{change // 100}" for change in changes)

    deals = " ".join(f'hai{seat}="{listed(deal)}"' for seat, deal in enumerate([*table.deals, []][:4]))
    yield f'INIT seed="{table.number},{table.honba},{table.sticks},0,0,{table.moves[0].tile}" {deals}'
    for move in table.moves[1:]:
        if move.kind == "riichi":
            yield f'REACH who="{move.seat}" step="1"'
        if move.kind in ("draw", "discard", "riichi"):
            yield f"{('TUVW' if move.kind == 'draw' else 'DEFG')[move.seat]}{move.tile}"
        elif move.kind == "dora":
            yield f'DORA hai="{move.tile}"'
        elif move.kind == "bye":
            yield from (f'BYE who="{move.seat}"', f'UN n{move.seat}="back"')
        else:
            yield f'N who="{move.seat}" m="{meld_number(move)}"'
    for seat, source, changes, fu, yaku in table.wins:
        earned = (
            f'yakuman="{listed(yaku)}"'
            if 13 in yaku.values()
            else f'yaku="{listed(map(listed, yaku.items()))}"'
        )
        worth = f'ten="{fu},0,0" {earned} doraHaiUra="{listed(table.ura)}" sc="{scores(changes)}"'
        yield f'AGARI who="{seat}" fromWho="{source}" {worth}'
    if table.draw_result:
        changes, ready, nagashi = table.draw_result
        shown = "".join(f' hai{seat}="{listed(table.hands[seat])}"' for seat in ready)
        yield f'RYUUKYOKU sc="{scores(changes)}"{shown}' + (' type="nm"' if nagashi else "")


def to_xml(tables, names):
    players = " ".join(f'n{seat}="{quote(name)}"' for seat, name in enumerate(names))
    tags = [
        f'GO type="{169 if len(names) == 4 else 185}"',
        f"UN {players}",
        *(tag for table in tables for tag in xml_tags(table)),
    ]
    return '<mjloggm ver="2.3">' + "".join(f"<{tag}/>" for tag in tags) + "</mjloggm>"


def code(tile):
    return 51 + tile // 36 if tile in (16, 52, 88) else 11 + tile // 36 * 10 + tile // 4 % 9


def marked(letter, move, others):
    place = [len(others), len(others), 1, 0][(move.source - move.seat) % 4]
    codes = [str(code(tile)) for tile in others]
    return "".join([*codes[:place], letter, str(code(move.tile)), *codes[place:]])


def json_round(table):
    seats = [[list(map(code, deal)), [], []] for deal in [*table.deals, []][:4]]
    for move in table.moves:
        _, takes, gives = seats[move.seat]
        if move.kind == "draw":
            takes.append(code(move.tile))
        elif move.kind in ("discard", "riichi"):
            tile = 60 if takes[-1] == code(move.tile) else code(move.tile)
            gives.append(tile if move.kind == "discard" else f"r{tile}")
        elif move.kind in ("chi", "pon", "daiminkan"):
            takes.append(marked({"chi": "c", "pon": "p", "daiminkan": "m"}[move.kind], move, move.taken))
            gives += [0] * (move.kind == "daiminkan")
        elif move.kind == "kakan":
            gives.append(marked("k", move, move.taken))
        elif move.kind in ("ankan", "kita"):
            gives.append(marked("a" if move.kind == "ankan" else "f", move, move.taken[1:]))
    result = (
        ["流し満貫" if table.draw_result[2] else "流局", table.draw_result[0]]
        if table.draw_result
        else ["和了"]
    )
    for seat, source, changes, fu, yaku in table.wins:
        han = sum(yaku.values())
        result += [changes, [seat, source, seat, f"{fu}符{han}飜" if han < 4 else "満貫"]]
    dora = [code(move.tile) for move in table.moves if move.kind == "dora"]
    lists = [each for seat in seats for each in seat]
    return [
        [table.number, table.honba, table.sticks],
        [25000] * 4,
        dora,
        list(map(code, table.ura)),
        *lists,
        result,
    ]


def to_json(tables, names):
    return json.dumps(
        {"name": names, "rule": {"disp": "般南喰赤", "aka": 1}, "log": list(map(json_round, tables))},
        ensure_ascii=False,
    )


def pai(tile):
    text = spell(tile)
    return "ESWNPFC"[int(text[0]) - 1] if text[1] == "z" else f"5{text[1]}r" if text[0] == "0" else text


def mjai_events(table):
    yield {
        "type": "start_kyoku",
        "bakaze": "ESW"[table.number // 4],
        "oya": table.number % 4,
        "honba": table.honba,
        "kyotaku": table.sticks,
        "dora_marker": pai(table.moves[0].tile),
        "tehais": [list(map(pai, deal)) for deal in table.deals],
    }
    for move in table.moves[1:]:
        if move.kind == "riichi":
            yield {"type": "reach", "actor": move.seat}
        if move.kind == "dora":
            yield {"type": "dora", "dora_marker": pai(move.tile)}
        elif move.kind != "bye":
            kind = {"draw": "tsumo", "discard": "dahai", "riichi": "dahai", "kita": "nukidora"}.get(
                move.kind, move.kind
            )
            called = {"target": move.source, "consumed": list(map(pai, move.taken))} if move.taken else {}
            yield {"type": kind, "actor": move.seat, "pai": pai(move.tile)} | called
    for seat, source, changes, _, _ in table.wins:
        yield {
            "type": "hora",
            "actor": seat,
            "target": source,
            "deltas": changes,
            "ura_markers": list(map(pai, table.ura)),
        }
    if table.draw_result:
        yield {"type": "ryukyoku", "deltas": table.draw_result[0]}


def to_mjai(tables, names):
    events = [
        {"type": "start_game", "names": names},
        *(event for table in tables for event in mjai_events(table)),
    ]
    return "".join(json.dumps(event) + "\n" for event in events)


WRITERS = {"xml": to_xml, "json": to_json, "mjai": to_mjai}
