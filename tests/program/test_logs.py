import gzip
import io
import json
import resource
import subprocess
from urllib.parse import quote
from xml.dom import minidom
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from games import NAMES, double_ron, four_players, liability, mistakes, robbed_kan, three_players
from reviewing import each_format, reports, review, tenpai
from writers import WRITERS, to_json, to_majsoul, to_mjai, to_xml

from table import Table


@each_format
def test_a_cut_anywhere_keeps_the_rounds_before_it(write):
    log = write(four_players(), NAMES).encode()
    reports = [review(log[: len(log) * part // 23], "--verify")[1] for part in range(23)]
    assert all(report["error"]["code"] == "bad_log" and not report["disagreements"] for report in reports)
    assert [report["rounds"] for report in reports] == sorted(report["rounds"] for report in reports)
    assert reports[-1]["rounds"] == 4


def test_logs_as_people_save_them():
    xml, tenhou, mjai, majsoul = (write(four_players(), NAMES) for write in WRITERS.values())
    pretty = [
        minidom.parseString(xml).toprettyxml(),
        xml.replace('"', "'").replace("<GO", "<!-- <saved> --><GO").replace("sc='500,0", "sc='500,+0"),
        "This XML file has no style.\n" + xml,
        json.dumps(json.loads(tenhou), indent=2, sort_keys=True),
        json.dumps(json.loads(majsoul), indent=2, sort_keys=True),
        "\n\n".join(json.dumps(json.loads(line), indent=2) for line in mjai.splitlines()),
    ]
    for text in pretty:
        log = ("\ufeff" + text.replace("\n", "\r\n")).encode()
        for saved in (log, gzip.compress(log)):
            status, report = review(saved, "--verify")
            assert (status, report["wins"]) == (0, 4)


def test_other_ways_to_save_a_log():
    xml, tenhou, mjai, _ = (write(four_players(), ["type", "log", *NAMES[2:]]) for write in WRITERS.values())
    array = json.dumps([json.loads(line) for line in mjai.splitlines()])
    two_streams = gzip.compress(xml[:900].encode()) + gzip.compress(xml[900:].encode())
    for saved in (tenhou, array, two_streams, f"https://tenhou.net/6/#json={quote(tenhou)}&ts=0\n"):
        status, report = review(saved, "--verify")
        assert (status, report["wins"]) == (0, 4)
    assert review(array[:-200], "--verify")[1]["rounds"] == 4


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_log_over_16_mb_is_refused(pack):
    assert review(pack(b" " * (16 * 2**20 + 1)), "--verify")[1]["error"]["code"] == "too_large"


def test_a_later_call_of_a_repeated_discard_is_put_in_order():
    table = Table(0, {2: "77z1m"}, "77z").draw("7z").discard().turns(3)
    table.draw("7z").discard().call("pon", 2, "77z").discard("1m")
    table.turns(table.draws_left).exhaust([0, 0, 0, 0])
    assert review(to_json([table], NAMES), "--verify")[0] == 0


def test_a_folder_runs_past_a_damaged_file_and_names_stay_text(tmp_path):
    (tmp_path / "a.txt").write_text("notes")
    for suffix, write in WRITERS.items():
        (tmp_path / f"b.{suffix}").write_text(write([mistakes()], ["\x1b[2J\x9b", *NAMES[1:]]))
    result = subprocess.run(["tenpai", "review", tmp_path, "--player", "0"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "a.txt: this is not" in result.stdout
    assert "Over 4 games" in result.stdout
    assert not {"\x1b", "\x9b"} & set(result.stdout)


@each_format
def test_several_games_in_one_file(write):
    games = [
        write(four_players(), NAMES),
        write(three_players(), NAMES[:3]),
        write([mistakes()], NAMES[::-1]),
    ]
    status, found = reports("\n".join(games), "--verify")
    assert [(each["game"], each["rounds"], each["names"][0]) for each in found] == [
        (1, 5, "Ann"),
        (2, 2, "Ann"),
        (3, 1, "Dee"),
    ]
    assert status == 0


@pytest.mark.parametrize("write", [to_xml, to_mjai])
def test_a_game_that_is_cut_off_does_not_hide_the_next(write):
    log = write(four_players(), NAMES)
    cut = log[: log.index("<" if write is to_xml else "{", len(log) // 2)]
    status, found = reports(cut + log, "--verify")
    assert (status, ["error" in each for each in found], found[1]["rounds"]) == (1, [True, False], 5)


def link_to(tables):
    return f"https://tenhou.net/6/#json={quote(to_json(tables, NAMES))}&ts=0"


def test_rounds_pasted_as_links_are_one_game_and_need_not_follow_on():
    links = "\n".join(link_to([table]) for table in (robbed_kan(), double_ron(), liability()))
    converted = [tenpai("convert", "--to", to, log=links).stdout for to in ("mjai", "tenhou")]
    for log in (links, *converted):
        status, report = review(log, "--verify")
        assert (status, report["rounds"], report["wins"]) == (0, 3, 4)
    assert review(link_to([robbed_kan(), double_ron()]), "--verify")[1]["disagreements"]


@pytest.mark.parametrize("around", ["[East 1]({})", '["{}"]', "Look at this: <{}>"])
def test_a_link_among_other_text(around):
    assert review(around.format(link_to([double_ron()])), "--verify")[1]["wins"] == 2


def test_a_link_as_the_argument():
    assert b"2 wins" in tenpai("review", "--verify", link_to([double_ron()])).stdout
    assert b"only a game's id" in tenpai("review", "--verify", "https://tenhou.net/0/?log=2020gm-00a9").stdout


def zipped(entries):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_a_zip_of_logs(tmp_path):
    entries = {f"games/four.{suffix}": write(four_players(), NAMES) for suffix, write in WRITERS.items()}
    entries["games/one.mjlog"] = gzip.compress(to_xml([double_ron()], NAMES).encode())
    packed = zipped({"games/": "", "README.txt": "Mine", "__MACOSX/games/._four.xml": "\0"} | entries)
    (tmp_path / "a.zip").write_bytes(packed)
    result = tenpai("review", "--verify", tmp_path)
    assert (result.returncode, result.stdout[:18]) == (0, b"5 logs, 21 rounds:")
    assert b"a.zip/README.txt" in result.stderr
    assert [each["file"] for each in reports(packed, "--verify")[1]] == [f"-/{name}" for name in entries]

    assert "cut off" in review(packed[:-30], "--verify")[1]["error"]["message"]
    at = packed.index(b"four.xml", packed.index(b"games/four.xml")) + 40
    status, found = reports(packed[:at] + b"\0" * 20 + packed[at + 20 :], "--verify")
    assert (status, ["error" in each for each in found]) == (1, [True, False, False, False, False])
    assert review(zipped({"big": " " * (16 * 2**20 + 1)}), "--verify")[1]["error"]["code"] == "too_large"


def test_a_folder_with_a_readme_and_links_that_loop(tmp_path):
    (tmp_path / "z.xml").write_text(to_xml([double_ron()], NAMES))
    (tmp_path / "README.md").write_text("# My games")
    (tmp_path / "here").symlink_to(tmp_path)
    result = tenpai("review", "--verify", tmp_path)
    assert (result.returncode, result.stdout[:6], result.stderr.count(b"skipped")) == (0, b"1 log,", 2)
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "gone").symlink_to("nowhere")
    result = tenpai("review", "--verify", tmp_path)
    assert (result.returncode, result.stdout.count(b"cannot be read")) == (1, 2)
    assert b"2 wins" in result.stdout


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        "[1, 2]",
        "[]",
        '{"type": "module"}',
        '{"log": "x"}',
        '{"log": [[{"qipai": {}}]]}',
        "<html/>",
        "notes",
    ],
)
def test_an_unknown_format_gets_the_list_of_known_ones(text):
    message = review(text, "--verify")[1]["error"]["message"]
    assert all(name in message for name in ("Tenhou XML", "Tenhou JSON", "mjai", "Mahjong Soul"))


@pytest.mark.parametrize("before", ["", "]" * 300_000, '{"type":"none"}' + "]" * 300_000], ids=len)
def test_deep_nesting_is_refused(before):
    deep = '{"type":"start_game","names":' + "[" * 200_000 + "]" * 200_000 + "}"
    status, report = review(before + deep, "--verify")
    assert (status, report["error"]["code"]) == (2, "bad_log")


@pytest.mark.parametrize(
    ("new", "message"), [('"Hora"', '"Hora" is no mjai event'), ("hora", "the JSON is broken near line 5")]
)
def test_a_slip_in_an_mjai_log_is_named(new, message):
    log = to_mjai([double_ron()], NAMES).replace('"hora"', new)
    assert message in review(log, "--verify")[1]["error"]["message"].replace("'", '"')


def test_an_event_mode_of_mahjong_soul_is_refused():
    log = to_majsoul([double_ron()], NAMES).replace('"detail_rule": {}', '"detail_rule": {"dora3_mode": 1}')
    assert "event mode" in review(log, "--verify")[1]["error"]["message"]


def test_a_bots_stream_with_hidden_hands_and_no_results():
    events = [json.loads(line) for line in to_mjai(three_players(), NAMES[:3]).splitlines()]
    for event in events:
        if event["type"] == "start_kyoku":
            event["tehais"][1:] = [["?"] * 13] * 3
        if event["type"] == "tsumo" and event["actor"] != 0:
            event["pai"] = "?"
    assert review(json.dumps(events), "--verify")[1]["wins"] == 1
    bare = json.dumps([{"type": "end_kyoku"} if event["type"] == "hora" else event for event in events])
    status, report = review(bare, "--verify")
    assert (status, report["rounds"], report["wins"]) == (0, 2, 0)
    result = tenpai("convert", "--to", "tenhou", log=bare)
    assert (result.returncode, result.stdout, b"hides some hands" in result.stderr) == (2, b"", True)


@pytest.mark.parametrize("name", ["uradora_markers", "uradora_marker"])
def test_each_dialects_ura_indicators_count(name):
    table = Table(0, {0: "123m456p789s35s33z"}, "7z4s2z").draw("7z").discard(riichi=True).draw("4s").discard()
    log = to_mjai([table.win(0, [13000, -12000, 0, 0], 40, {}, ura="2z")], NAMES)
    assert review(log.replace("ura_markers", name), "--verify")[0] == 0
    assert review(log.replace("ura_markers", "other"), "--verify")[0] == 1


@each_format
@pytest.mark.parametrize("game", [four_players, three_players])
def test_conversion_gives_what_an_independent_writer_gives(write, game):
    names = NAMES[: game()[0].players]
    log = write(game(), names)

    def moves(text):
        kept = ("type", "actor", "target", "pai", "dora_marker", "tehais", "deltas")
        skipped = ("reach_accepted", "start_game", "end_kyoku", "end_game")
        for event in map(json.loads, text.replace("nukidora", "kita").splitlines()):
            if event["type"] in ("hora", "ryukyoku"):
                yield event["type"], event.get("actor"), event["deltas"][: len(names)]
            elif event["type"] == "ankan":
                yield event["actor"], sorted(event["consumed"])
            elif event["type"] not in skipped:
                own = event["type"] in ("kakan", "kita")
                yield [event.get(key) for key in kept if key != "target" or not own]

    mjai = tenpai("convert", "--to", "mjai", log=log).stdout.decode()
    assert list(moves(mjai)) == list(moves(to_mjai(game(), names)))
    tenhou = json.loads(tenpai("convert", "--to", "tenhou", log=mjai).stdout)
    expected = json.loads(to_json(game(), names))
    if write is not to_mjai:
        assert [each[:16] for each in tenhou["log"]] == [each[:16] for each in expected["log"]]
    assert review(json.dumps(tenhou), "--verify")[0] == 0


def test_a_win_is_spelt_as_tenhou_spells_it():
    def results(game, names):
        log = json.loads(tenpai("convert", "--to", "tenhou", log=to_mjai(game, names)).stdout)
        return [each[16] for each in log["log"]]

    double, liable, robbed, nagashi, _ = results(four_players(), NAMES)
    assert double[3:] == [[-1300, 0, 1300, 0], [2, 0, 2, "40符1飜1300点", "役牌 白(1飜)"]]
    assert liable[2] == [2, 2, 3, "役満8000-16000点", "大三元(役満)"]
    assert robbed[2][3:] == ["満貫8000点", "立直(1飜)", "一発(1飜)", "場風 東(1飜)", "槍槓(1飜)"]
    assert nagashi == ["流し満貫", [-2000, 8000, -2000, -4000]]
    assert results(three_players(), NAMES[:3])[1][2][-1] == "ドラ(1飜)"


def test_final_scores_survive_without_placement_points():
    log = to_mjai([double_ron()], NAMES) + '{"type": "end_game", "scores": [46400, 53300, 51300, 50000]}'
    back = tenpai("convert", "--to", "mjai", log=tenpai("convert", "--to", "tenhou", log=log).stdout).stdout
    assert json.loads(back.splitlines()[-1]) == json.loads(log.splitlines()[-1])


def test_conversion_reports_damage_and_writes_the_rest():
    log = to_xml(four_players(), NAMES)
    result = tenpai("convert", "--to", "mjai", log=log[: len(log) // 2])
    assert (result.returncode, b"cut off" in result.stderr, result.stdout.count(b'"hora"')) == (1, True, 4)
    assert b"mjai, tenhou or naga" in tenpai("convert", "--to", "xml", log=log).stderr


def test_records_as_other_tools_save_them():
    record = json.loads(to_majsoul(four_players(), NAMES))
    actions = record["data"]["data"]["actions"]
    flat = [each["result"] | {"name": each["result"]["name"].removeprefix(".lq.")} for each in actions[1:]]
    events = [json.loads(line) for line in to_mjai(four_players(), NAMES).splitlines()]
    for saved in (
        {"head": record["head"], "actions": flat},
        {"head": record["head"], "actions": actions},
        {"head": record["head"], "data": {"actions": [], "records": flat}},
        {"engine": "Mortal", "review": {"kyokus": []}, "mjai_log": events},
    ):
        status, report = review(json.dumps(saved), "--verify")
        assert (status, report["wins"], report["names"]) == (0, 4, NAMES)
        assert review(json.dumps(saved)[:-300], "--verify")[1]["rounds"] == 4


def test_no_entry_of_a_zip_is_dropped_without_a_word():
    log = to_mjai([double_ron()], NAMES)
    packed = zipped({"../logs/a.mjai": log, "..\\logs\\b.mjai": log, "./c.mjai": log, ".old/d.mjai": log})
    result = tenpai("review", "--verify", log=packed)
    assert (result.returncode, result.stdout[:7]) == (0, b"3 logs,")
    assert b".old/d.mjai, which is hidden" in result.stderr


@pytest.mark.parametrize(
    "pack", [bytes, gzip.compress, lambda text: zipped({"all": text})], ids=["plain", "gzip", "zip"]
)
@pytest.mark.parametrize("write", [to_xml, to_json, to_mjai])
def test_the_limit_on_size_holds_for_each_game(write, pack):
    game = (
        write([double_ron()], NAMES).encode()
        if write is not to_json
        else write(four_players(), NAMES).encode()
    )
    status, found = reports(pack((game + b"\n" * 2**21) * 12), "--verify")
    assert (status, [each["game"] for each in found]) == (0, list(range(1, 13)))


def test_games_in_one_array_may_pass_the_limit_together():
    game = to_json(four_players(), NAMES) + " " * 2**21
    status, found = reports(f"[{','.join([game] * 9)}]", "--verify")
    assert (status, len(found)) == (0, 9)


@pytest.mark.parametrize("to", ["mjai", "tenhou"])
def test_any_number_of_converted_games_reads_back(to):
    converted = tenpai("convert", "--to", to, log=to_xml([double_ron()], NAMES)).stdout
    result = tenpai("review", "--verify", log=converted * 10_001)
    assert (result.returncode, result.stdout.split(b":")[0].replace(b",", b"")) == (
        0,
        b"10001 logs 10001 rounds",
    )


@pytest.mark.parametrize(
    "huge",
    ['{"log":[' + "[]," * 5_000_000 + "[]]}", '{"log":"' + "x" * 2**24 + '"}'],
    ids=["values", "bytes"],
)
def test_a_game_past_a_limit_costs_no_other_its_report(huge, tmp_path):
    good = to_json(four_players(), NAMES)
    for name, text in {"a": good, "b": good + huge, "c": good}.items():
        (tmp_path / name).write_text(text)

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (400_000 * 1024, 400_000 * 1024))

    result = tenpai("review", "--verify", "--json", tmp_path, preexec_fn=limit_memory)
    errors = [json.loads(line).get("error", {}).get("code") for line in result.stdout.splitlines()[:-1]]
    assert (result.returncode, errors) == (1, [None, None, "too_large", None])


def test_endless_games_without_a_round_are_refused():
    status, found = reports('{"log":[]}' * 20_000, "--verify")
    assert (status, len(found), found[-1]["error"]["code"]) == (2, 10_001, "too_large")


@pytest.mark.parametrize(
    ("write", "old", "new", "place", "name"),
    [
        (to_mjai, '"honba": 1', '"honba": "1"', 'event 2, "start_kyoku"', "honba"),
        (to_mjai, '"tehais"', '"hands"', 'event 2, "start_kyoku"', "tehais"),
        (to_mjai, '"pai": "2s"', '"pai": 2', 'event 3, "tsumo"', "pai"),
        (to_mjai, '"type": "dahai"', '"kind": "dahai"', "event 4", "type"),
        (to_mjai, '"deltas": [', '"deltas": [null, ', 'event 5, "hora"', "deltas"),
        (to_majsoul, '"hu_tile"', '"tile"', 'action 4, ".lq.RecordHule"', "hu_tile"),
        (to_json, "[0, 1, 1]", '[0, "1", 1]', "round 1", "round"),
    ],
)
def test_a_bad_field_is_named_with_its_event(write, old, new, place, name):
    message = review(write([double_ron()], NAMES).replace(old, new), "--verify")[1]["error"]["message"]
    assert message.replace("'", '"').startswith(f'{place}: the field "{name}" ')


@pytest.mark.parametrize(
    "link",
    [
        "Mahjong Soul Game Log:https://mahjongsoul.game.yo-star.com/?paipu=260101-0123abcd-0123-4567-89ab-0123456789ab_a1",
        "tenhou.net/0/?log=2026010100gm-00a9-0000-0123abcd&tw=1",
        "2026010100gm-00a9-0000-0123abcd",
        "260101-0123abcd-0123-4567-89ab-0123456789ab",
    ],
)
def test_a_replays_link_is_known_however_it_is_pasted(link):
    for result in (tenpai("review", "--verify", link), tenpai("review", "--verify", log=link + "\n")):
        assert b"only a game's id" in result.stdout


@pytest.mark.parametrize(
    ("tags", "words"),
    [("<a>" * 500_000, "at most 1,000 tags"), ("<a><T1/></a>", "broken"), ("\0<T1/>", "broken")],
    ids=["deep", "nested", "zero"],
)
def test_xml_that_is_no_flat_list_is_refused(tags, words):
    log = to_xml(four_players(), NAMES).replace("</mjloggm>", tags + "</mjloggm>")
    assert words in review(log, "--verify")[1]["error"]["message"]
