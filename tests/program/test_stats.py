import json
import re
import shutil
import statistics
from collections import defaultdict

import pytest
from games import NAMES, mistakes
from reviewing import each_format, tenpai
from writers import to_xml

from table import Table


def stats(*arguments, **options):
    return json.loads(tenpai("stats", "--json", *map(str, arguments), **options).stdout)


def play(folder, bots, games, *flags):
    """The match's report. Its logs go into the folder."""
    command = ["match", "--bots", bots, "--games", games, "--logs", folder, "--json", *flags]
    return json.loads(tenpai(*map(str, command)).stdout)


def events_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def count_by_hand(folder, name, players):
    """Each figure's cases, from the mjai events alone."""
    cases = defaultdict(list)
    for events in map(events_in, folder.iterdir()):
        seat = events[0]["names"].index(name)
        starts = [index for index, event in enumerate(events) if event["type"] == "start_kyoku"]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            round_ = events[start:end]
            own = {event["type"] for event in round_ if event.get("actor") == seat}
            wins = [event for event in round_ if event["type"] == "hora"]
            gain = sum(win["deltas"][seat] for win in wins)
            dealt_in = any(win["target"] == seat != win["actor"] for win in wins)
            cases["win"].append("hora" in own)
            cases["deal_in"].append(dealt_in)
            cases["call"].append(bool(own & {"chi", "pon", "daiminkan"}))
            cases["riichi"].append("reach" in own)
            cases["win_points"] += [gain] * ("hora" in own)
            cases["deal_in_points"] += [-gain] * dealt_in
            cases["ready"] += [
                event["tenpais"][seat]
                for event in round_
                if event.get("reason") in ("fanpai", "nagashimangan")
            ]
        scores = events[-1]["scores"][:players]
        rank = 1 + sorted(range(players), key=lambda each: -scores[each]).index(seat)
        cases["rank"].append(rank)
        for place, figure in enumerate(["first", "second", "third", "fourth"][:players], 1):
            cases[figure].append(rank == place)
    return cases


@pytest.mark.parametrize(("rules", "players"), [("tenhou", 4), ("majsoul-3p", 3)])
def test_the_figures_equal_a_count_of_the_events_and_the_match(rules, players, tmp_path):
    bot = play(tmp_path, "casual,simple", 100, "--rules", rules)["bots"][0]
    answer = stats(tmp_path, "--player", "casual")
    cases = count_by_hand(tmp_path, "casual", players)
    assert (answer["games"], answer["players"], answer["rounds"]) == (100, players, len(cases["win"]))
    assert {figure["name"] for figure in answer["figures"]} == set(cases)
    for figure in answer["figures"]:
        values = [float(value) for value in cases[figure["name"]]]
        assert figure["count"] == len(values)
        assert figure["value"] == pytest.approx(statistics.mean(values), abs=1e-4)
        assert figure["error"] == pytest.approx(statistics.stdev(values) / len(values) ** 0.5, rel=0.06)
    for field in ("rank", "places", "win", "deal_in", "call", "riichi"):
        assert answer[field] == bot[field]


def test_the_reference_for_three_players_is_the_bot_of_today(tmp_path):
    play(tmp_path, "strong,fast", 150, "--rules", "tenhou-3p", "--seed", 1000)
    assert [figure for figure in stats(tmp_path, "--player", "strong")["figures"] if figure["clear"]] == []


def test_the_words_agree_with_the_figures(tmp_path):
    play(tmp_path, "simple,casual", 40)
    figures = stats(tmp_path, "--player", "simple")["figures"]
    rows = tenpai("stats", tmp_path, "--player", "simple").stdout.decode().splitlines()[2:][: len(figures)]
    assert 0 < sum(figure["clear"] for figure in figures) < len(figures)
    for figure, row in zip(figures, rows, strict=True):
        _, own, reference, cases, *verdict = re.split(r"  +", row.strip())
        scale, step = (100, 0.1) if "%" in own else (1, 0.01 if figure["name"] == "rank" else 1)
        shown = [float(re.sub("[,%]", "", text)) for text in [*own.split(" ± "), reference.split(" ± ")[0]]]
        exact = [scale * figure[field] for field in ("value", "error", "reference")]
        assert shown == pytest.approx(exact, abs=0.6 * step)
        assert int(cases.split()[0].replace(",", "")) == figure["count"]
        ways = ("better", "worse") if figure["name"] == "rank" else ("less", "more")
        assert verdict == ["clearly " + ways[figure["value"] > figure["reference"]]] * figure["clear"]


def test_three_and_four_players_are_kept_apart_and_absence_takes_one_line(tmp_path):
    play(tmp_path / "four", "casual,simple", 3, "--length", "east")
    play(tmp_path / "three", "casual,simple", 2, "--length", "east", "--rules", "tenhou-3p")
    play(tmp_path / "others", "simple", 5, "--length", "east")
    folders = sorted(tmp_path.iterdir())
    four, three = (stats(*folders, "--player", "casual", *flags) for flags in ([], ["--players", 3]))
    assert four.pop("left_out") == {
        "without_player": 5,
        "shared_name": 0,
        "other_players": 2,
        "without_results": 0,
        "unfinished": 0,
        "damaged": 0,
        "illegal_rounds": 0,
    }
    assert three.pop("left_out")["other_players"] == 3
    for answer, folder in ((four, "four"), (three, "three")):
        assert answer.items() <= stats(tmp_path / folder, "--player", "casual").items()
    result = tenpai("stats", *folders, "--player", "casual")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Left out: 5 games without 'casual'; 2 games of 3 players (see --players 3)." in result.stdout


def test_hidden_hands_change_nothing(tmp_path):
    play(tmp_path, "casual,fast", 12)
    whole = stats(tmp_path, "--player", 0)
    for path in tmp_path.iterdir():
        events = events_in(path)
        for event in events:
            if event["type"] == "start_kyoku":
                event["tehais"][1:] = [["?"] * 13] * 3
            elif event["type"] == "tsumo" and event["actor"] != 0:
                event["pai"] = "?"
            else:
                event.pop("tehais", None)
                event.pop("hora_tehais", None)
        path.write_text("\n".join(map(json.dumps, events)))
    assert "ready" in {figure["name"] for figure in whole["figures"]}
    assert stats(tmp_path, "--player", 0) == whole


@each_format
def test_a_deal_in_counts_in_every_format(write):
    table = Table(0, {0: "1112345678999m"}, "7z6z5m").draw("7z").discard(riichi=True).draw("6z").discard()
    table.turns(3).draw("5m").discard().win(0, [49000, -48000, 0, 0], 40, {46: 13})
    log = write([table], NAMES)
    winner, loser = (
        {figure["name"]: figure["value"] for figure in stats("--player", seat, log=log)["figures"]}
        for seat in (0, 1)
    )
    assert (winner["win"], winner["riichi"], winner["win_points"]) == (1, 1, 49000)
    assert (loser["win"], loser["deal_in"], loser["deal_in_points"]) == (0, 1, 48000)


def test_a_cut_game_keeps_its_rounds_and_has_no_rank(tmp_path):
    play(tmp_path, "simple", 1)
    (path,) = tmp_path.iterdir()
    text = path.read_text()
    whole = stats(path, "--player", 0)
    path.write_text(text[: text.rindex('{"type":"dahai"')])
    result = tenpai("stats", path, "--player", "0", "--json")
    cut = json.loads(result.stdout)
    assert (cut["rounds"], cut["rank"], cut["places"]) == (whole["rounds"] - 1, None, [0] * 4)
    assert (result.returncode, cut["left_out"]["damaged"]) == (1, 1)
    assert path.name in result.stderr.decode()


def test_only_a_game_that_reaches_its_end_gives_a_place(tmp_path):
    play(tmp_path, "simple", 1)
    (path,) = tmp_path.iterdir()
    whole = stats(path, "--player", 0)
    events = events_in(path)
    ends = [index for index, event in enumerate(events) if event["type"] == "end_kyoku"]
    for rounds, end in enumerate(ends, 1):
        path.write_text("\n".join(map(json.dumps, events[: end + 1])))
        part = stats(path, "--player", 0)
        expected = (whole["rank"], 0) if end == ends[-1] else (None, 1)
        assert (part["rounds"], part["rank"], part["left_out"]["unfinished"]) == (rounds, *expected)


def test_a_name_that_several_seats_have_is_not_guessed(tmp_path):
    play(tmp_path / "shared", "casual,simple", 2, "--length", "east")
    result = tenpai("stats", tmp_path, "--player", "simple")
    assert result.returncode == 2
    assert b"several seats have that name" in result.stderr
    play(tmp_path / "alone", "simple,casual", 1, "--length", "east")
    answer = stats(tmp_path, "--player", "simple")
    assert (answer["games"], answer["left_out"]["shared_name"]) == (1, 2)


def test_a_log_without_results_is_accounted_for(tmp_path):
    play(tmp_path, "simple", 2, "--length", "east")
    path = min(tmp_path.iterdir())
    events = [event for event in events_in(path) if event["type"] not in ("hora", "ryukyoku")]
    path.write_text("\n".join(map(json.dumps, events)))
    answer = stats(tmp_path, "--player", 0)
    assert (answer["games"], answer["left_out"]["without_results"]) == (1, 1)
    assert b"no log says how its rounds ended" in tenpai("stats", path, "--player", "0").stderr


def test_judging_adds_the_summary_of_a_review(tmp_path):
    (tmp_path / "game").write_text(to_xml([mistakes()], NAMES))
    shutil.copy(tmp_path / "game", tmp_path / "again")
    reviewed = json.loads(tenpai("review", tmp_path, "--player", "Ann", "--json").stdout.splitlines()[-1])
    assert stats(tmp_path, "--player", "Ann", "--judge")["summary"] == reviewed["summary"]
    assert reviewed["summary"]["findings"] > 0
    assert "summary" not in stats(tmp_path, "--player", "Ann")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], ", ".join(sorted(NAMES))),
        (["--player", "ann"], "did you mean Ann?"),
        (["--player", "Zachary"], ", ".join(sorted(NAMES))),
        (["--player", "Ann", "--players", "3"], "no game of 3 players"),
        (["--player", "Ann", "--players", "5"], "3 or 4 players"),
    ],
)
def test_a_refusal_names_its_cause(flags, cause, tmp_path):
    (tmp_path / "game").write_text(to_xml([mistakes()], NAMES))
    result = tenpai("stats", tmp_path, *flags)
    assert result.returncode == 2
    assert cause in result.stderr.decode()
