import json

import game_corpus
import pytest
import tenpai
from corpus import answered


def assert_matches(value, expected):
    """Follows a JSON answer through the attributes of its Python object."""
    if isinstance(expected, dict):
        for field, item in expected.items():
            assert_matches(value[field] if isinstance(value, dict) else getattr(value, field), item)
    elif isinstance(expected, list):
        for each, item in zip(value, expected, strict=True):
            assert_matches(each, item)
    elif isinstance(value, float):
        assert value == pytest.approx(
            expected, abs=1e-3 if value > 1 or expected == round(expected, 3) else 1e-7
        )
    else:
        assert (str(value) if isinstance(value, tenpai.Hand) else value) == expected


def ask(op="analyze", **fields):
    try:
        return getattr(tenpai, op)(**fields)
    except tenpai.Error as error:
        return error


def test_python_answers_as_the_cli_does():
    cases = answered()
    for request, expected in cases:
        answer = ask(**request)
        if "error" in expected:
            assert_matches(answer, expected["error"])
        else:
            assert answer.to_dict() == expected, request
            assert_matches(answer, expected)
    assert len(cases) >= 2000
    assert len({expected["error"]["code"] for _, expected in cases if "error" in expected}) == 9


def ask_about_games(tables, op, table=None, **fields):
    """What Python gives, in the shape of batch's answer."""
    if "seed" in fields:
        fields["seed"] = int(fields["seed"])
    game = tables[table - 1] if table else None
    match op:
        case "review":
            return tenpai.review(fields.pop("log"), **fields)
        case "stats":
            return tenpai.stats(fields.pop("logs"), **fields)
        case "needs":
            return tenpai.needs(fields.pop("scores"), **fields)
        case "rank":
            return {"options": tenpai.rank(**fields)}
        case "new_table":
            tables.append(game := tenpai.Table(**fields))
        case "table_from_log":
            tables.append(game := tenpai.Table.from_log(fields.pop("log"), **fields))
        case "worlds":
            tables += (made := game.worlds(**fields))
            return {"value": [tables.index(world) + 1 for world in made]}
        case "apply" | "next_round":
            getattr(game, op)(**fields)
        case _:
            return QUESTIONS[op](game, **fields)
    return {"table": tables.index(game) + 1, "seed": str(game.seed), "seats": game.seats, "over": game.over}


QUESTIONS = {
    "legal": lambda game, seat: {"value": [str(action) for action in game.legal(seat)]},
    "view": lambda game, seat: game.view(seat),
    "options": lambda game, seat, **fields: {"options": game.rank(seat, **fields)},
    "choose": lambda game, bot, seat: {"value": str(game.choose(bot, seat))},
    "to_mjai": lambda game, action, seat: {"value": game.to_mjai(action, seat)},
    "state": lambda game: game.to_dict(),
    "result": lambda game: {"value": game.result},
    "standings": lambda game: game.standings,
    "describe": lambda game: {"value": str(game)},
    "log": lambda game: {"value": game.log()},
}


def test_python_plays_ranks_and_reviews_as_the_cli_does():
    cases = game_corpus.answered()
    tables = []
    for request, expected in cases:
        # Only the app has a use for these.
        if request["op"] in ("games", "settle"):
            continue
        if "error" in expected:
            with pytest.raises(tenpai.Error) as raised:
                ask_about_games(tables, **request)
            assert_matches(raised.value, expected["error"])
            continue
        if request["op"] in ("rank", "options"):
            expected = {"options": expected["options"]}
        # As text, so that 1 and 1.0 differ, and the order counts.
        assert json.dumps(ask_about_games(tables, **request)) == json.dumps(expected), request["op"]
    answered_ops = [request["op"] for request, expected in cases if "error" not in expected]
    assert answered_ops.count("view") > 300
    assert answered_ops.count("rank") > 50
    assert answered_ops.count("review") == 13
    assert answered_ops.count("stats") == 2
