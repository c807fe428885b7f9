"""Writes scripted rounds in each log format."""

import json
from urllib.parse import quote

from table import spell


def with_scores(tables):
    """Each round, the scores at its start, and those before its payments. All start rich, so no game ends."""
    scores = [50000 * (seat < tables[0].players) for seat in range(4)]
    for table in tables:
        start = list(scores)
        for move in table.moves[:-1] if table.wins else table.moves:
            scores[move.seat] -= 1000 * (move.kind == "riichi")
        yield table, start, list(scores)
        for changes in [win[2] for win in table.wins] or [table.draw_result[0]]:
            scores = [score + change for score, change in zip(scores, changes, strict=True)]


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


def xml_tags(table, start, running):
    def listed(numbers):
        return ",".join(map(str, numbers))

    def scores(changes):
        pairs = list(zip(running, changes, strict=True))
        running[:] = map(sum, pairs)
        return listed(f"{score // 100},{change // 100}" for score, change in pairs)

    deals = " ".join(f'hai{seat}="{listed(deal)}"' for seat, deal in enumerate([*table.deals, []][:4]))
    seed = listed([table.number, table.honba, table.sticks, 0, 0, table.moves[0].tile])
    yield f'INIT seed="{seed}" ten="{listed(score // 100 for score in start)}" {deals}'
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
        *(tag for each in with_scores(tables) for tag in xml_tags(*each)),
    ]
    return '<mjloggm ver="2.3">' + "".join(f"<{tag}/>" for tag in tags) + "</mjloggm>"


def code(tile):
    return 51 + tile // 36 if tile in (16, 52, 88) else 11 + tile // 36 * 10 + tile // 4 % 9


def marked(letter, move, others):
    place = [len(others), len(others), 1, 0][(move.source - move.seat) % 4]
    codes = [str(code(tile)) for tile in others]
    return "".join([*codes[:place], letter, str(code(move.tile)), *codes[place:]])


def json_round(table, start, _):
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
        start,
        dora,
        list(map(code, table.ura)),
        *lists,
        result,
    ]


def to_json(tables, names):
    return json.dumps(
        {
            "name": names,
            "rule": {"disp": "般南喰赤", "aka": 1},
            "log": [json_round(*each) for each in with_scores(tables)],
        },
        ensure_ascii=False,
    )


def pai(tile):
    text = spell(tile)
    return "ESWNPFC"[int(text[0]) - 1] if text[1] == "z" else f"5{text[1]}r" if text[0] == "0" else text


def mjai_events(table, start, _):
    yield {
        "type": "start_kyoku",
        "bakaze": "ESW"[table.number // 4],
        "oya": table.number % 4,
        "honba": table.honba,
        "kyotaku": table.sticks,
        "scores": start,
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
        *(event for each in with_scores(tables) for event in mjai_events(*each)),
    ]
    return "".join(json.dumps(event) + "\n" for event in events)


def majsoul_move(move, drawn):
    tiles = list(map(spell, move.taken))
    if move.kind == "draw":
        return "DealTile", {"tile": spell(move.tile)}
    if move.kind in ("discard", "riichi"):
        flags = {"is_liqi": move.kind == "riichi", "moqie": move.tile == drawn}
        return "DiscardTile", {"tile": spell(move.tile), **flags}
    if move.kind in ("ankan", "kakan"):
        return "AnGangAddGang", {"type": 3 if move.kind == "ankan" else 2, "tiles": spell(move.tile)}
    if move.kind == "kita":
        return "BaBei", {}
    kind = ["chi", "pon", "daiminkan"].index(move.kind)
    sources = [move.seat] * len(tiles) + [move.source]
    return "ChiPengGang", {"type": kind, "tiles": [*tiles, spell(move.tile)], "froms": sources}


def majsoul_records(table, start, running):
    first, *moves = (move for move in table.moves[1:] if move.kind != "bye")
    hands = {f"tiles{seat}": list(map(spell, deal)) for seat, deal in enumerate(table.deals)}
    hands[f"tiles{first.seat}"].append(spell(first.tile))
    indicators, drawn = [spell(table.moves[0].tile)], first.tile
    where = {"chang": table.number // 4, "ju": table.number % 4, "ben": table.honba, "liqibang": table.sticks}
    yield "NewRound", {**where, **hands, "scores": start[: table.players], "doras": list(indicators)}
    for move in moves:
        if move.kind == "dora":
            indicators.append(spell(move.tile))
            continue
        name, data = majsoul_move(move, drawn)
        drawn = move.tile if move.kind == "draw" else None
        yield name, {"seat": move.seat, "doras": list(indicators), **data}
    if table.draw_result:
        changes, ready, nagashi = table.draw_result
        players = [{"tingpai": seat in ready} for seat in range(table.players)]
        yield "NoTile", {"liujumanguan": nagashi, "players": players, "scores": [{"delta_scores": changes}]}
        return
    shared = {"hu_tile": spell(table.moves[-1].tile), "li_doras": list(map(spell, table.ura))}
    wins = [
        {"seat": seat, "zimo": seat == source, "yiman": 13 in yaku.values(), "fu": fu}
        | {"count": sum(yaku.values()), **shared}
        for seat, source, _, fu, yaku in table.wins
    ]
    changes = [sum(each) for each in zip(*(win[2] for win in table.wins), strict=True)]
    scores = [sum(each) for each in zip(running, changes, strict=True)]
    yield "Hule", {"hules": wins, "delta_scores": changes, "scores": scores}


def to_majsoul(tables, names):
    records = (record for each in with_scores(tables) for record in majsoul_records(*each))
    actions = [{"type": 1, "result": {"name": f".lq.Record{name}", "data": data}} for name, data in records]
    head = {
        "config": {"category": 1, "mode": {"mode": 2 if len(names) == 4 else 12, "detail_rule": {}}},
        "accounts": [{"seat": seat, "nickname": name} for seat, name in enumerate(names)],
    }
    body = {"name": ".lq.GameDetailRecords", "data": {"actions": [{"type": 3}, *actions]}}
    return json.dumps({"head": head, "data": body}, ensure_ascii=False)


WRITERS = {"xml": to_xml, "json": to_json, "mjai": to_mjai, "majsoul": to_majsoul}
