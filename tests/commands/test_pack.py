import json

import pytest

from playproof.learning.sharing import links, lists

WORDS = "第三单元\n单词,图片,类别\napple,,水果\nhound,dog,动物\n"
NIGHT = "床前明月光，疑是地上霜。举头望明月，低头思故乡。"
DAWN = "春眠不觉晓，处处闻啼鸟。夜来风雨声，花落知多少。"
POEMS = f"题目,作者,正文,答案,干扰项\n静夜思,李白,{NIGHT},霜,雪、冰\n春晓,孟浩然,{DAWN},,\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (path := tmp_path / "week 3.csv").write_bytes(text.encode(encoding))
        return path

    return save


def list_in(link):
    return links.from_route(link.partition("#")[2])


def test_it_prints_each_row_then_the_remarks_then_a_link_that_holds_the_list(cli, saved):
    status, out, err = cli("pack", saved(WORDS, "gbk"), "--site", "https://example.org/class")
    apple, hound, *rest, link = out.splitlines()
    assert (status, err) == (0, "")
    assert apple.startswith("第 3 行  apple") and "自带录音" in apple
    assert hound.startswith("第 4 行  hound") and "dog" in hound and "设备朗读" in hound
    assert any("没有自带录音：hound。" in each and "微信" in each for each in rest)
    assert "还差 4 个" in "".join(rest)
    assert link.startswith("https://example.org/class/match3/#list=")
    own = list_in(link)
    assert (own.name, [each.word for each in own.words[:2]]) == ("第三单元", ["apple", "hound"])


def test_it_warns_that_the_default_link_stays_on_this_machine(cli, saved):
    _, out, err = cli("pack", saved(WORDS))
    assert "http://127.0.0.1:8642/match3/#" in out and "--site" in err


def test_json_is_one_object_with_the_documented_fields(cli, saved):
    status, out, _ = cli("pack", saved(WORDS), "--json", "--name", "周一")
    data = json.loads(out)
    assert (status, data["kind"], data["name"]) == (0, "words", "周一")
    assert data["items"][1] == {
        "row": 4,
        "word": "hound",
        "picture": "dog",
        "tile": "picture",
        "category": "动物",
        "meaning": "小狗",
        "voice": "device",
        "suggestions": [],
        "usable": True,
    }
    assert [(each["row"], each["problem"]) for each in data["remarks"]] == [(None, False)] * 2
    assert list_in(data["link"]).name == "周一"


def test_proposed_blanks_are_marked_and_the_teachers_own_are_not(cli, saved):
    status, out, _ = cli("pack", saved(POEMS))
    night, dawn = out.split("第 3 行")
    assert status == 0 and "地上【霜】" in night and "建议" not in night
    assert "（建议）" in dawn and "/poetry/#list=" in dawn
    data = json.loads(cli("pack", saved(POEMS), "--json")[1])
    flags = [{each["proposed"] for each in item["questions"]} for item in data["items"]]
    assert (data["kind"], data["name"], flags) == ("poems", "week 3", [{False}, {True}])


def test_a_row_with_a_problem_is_named_left_out_and_fails_the_command(cli, saved):
    status, out, _ = cli("pack", saved(WORDS + "although,,\n"))
    assert status == 1 and "问题：不知道“although”的意思" in out and "第 5 行有问题" in out
    assert "although" not in [each.word for each in list_in(out.splitlines()[-1]).words]


def test_a_skipped_row_is_printed_in_its_place(cli, saved):
    out = cli("pack", saved("单词,备注\napple,\n,下周\ncat,\n"))[1]
    assert (
        out.index("第 2 行")
        < out.index("第 3 行")
        < out.index("没有用来出题")
        < out.index("第 4 行")
    )


def test_with_no_usable_row_there_is_neither_link_nor_file(cli, saved, tmp_path):
    status, out, _ = cli("pack", saved("word\nalthough\n"), "--json", "--out", tmp_path / "a.json")
    assert (status, json.loads(out)["link"]) == (1, None)
    assert not (tmp_path / "a.json").exists()


def test_out_writes_the_links_list_and_replaces_only_such_a_file(cli, saved, tmp_path):
    target = tmp_path / "list.json"
    for text in (WORDS, POEMS):
        link = json.loads(cli("pack", saved(text), "--json", "--out", target)[1])["link"]
        assert lists.loads(target.read_text(encoding="utf-8")) == list_in(link)
    source = saved(WORDS)
    status, _, err = cli("pack", source, "--out", source)
    assert (status, source.read_bytes()) == (2, WORDS.encode()) and "exists already" in err


def test_packing_a_corrected_file_over_the_old_one_makes_its_next_version(cli, saved, tmp_path):
    def packed(text, name):
        cli("pack", saved(text), "--name", name, "--out", tmp_path / "list.json")
        return lists.loads((tmp_path / "list.json").read_text(encoding="utf-8"))

    six = "cat\ndog\npig\nfox\nowl\nbee"
    first, second = packed(six, "周一"), packed(f"{six}\nbus", "周二")
    assert (second.id, second.versions[:-1]) == (first.id, first.versions)


def test_a_list_too_long_for_a_link_is_sent_to_a_file(cli, saved):
    rows = "".join(f"word{n * 7919},cat\n" for n in range(1_500))
    status, out, _ = cli("pack", saved(f"word,picture\n{rows}"))
    assert status == 0 and "#list=" not in out and "--out" in out.splitlines()[-1]


def test_a_files_text_cannot_drive_the_terminal(cli, saved):
    out = cli("pack", saved(WORDS + "\x1b[2Jcat,,[red]x\n"), "--name", "\x1b[2J")[1]
    assert "\x1b" not in out and "[red]x" in out


@pytest.mark.parametrize("suffix", ["csv", "XLSX"])
@pytest.mark.parametrize(("kind", "rows"), [("words", 6), ("poems", 3)])
def test_a_template_reads_back_and_is_never_written_over(cli, tmp_path, kind, rows, suffix):
    path = tmp_path / f"模板.{suffix}"
    assert cli("pack", path, "--template", kind)[0] == 0
    assert cli("pack", path, "--template", kind)[0] == 2
    status, out, _ = cli("pack", path, "--json")
    data = json.loads(out)
    assert (status, data["kind"], len(data["items"])) == (0, kind, rows)
    assert not any(each["row"] for each in data["remarks"])


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", (), "week 3.csv: 里面是空的"),
        ("%PDF-1.7", (), "PDF"),
        (WORDS, ("--kind", "songs"), "words, poems"),
        (WORDS, ("--site", "example.org"), "--site"),
        (WORDS, ("--site", "https://example.org/#list"), "--site"),
        (WORDS, ("--template", "words"), "no other option"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(cli, saved, text, options, cause):
    status, out, err = cli("pack", saved(text), "--json", *options)
    assert (status, out) == (2, "") and cause in err


def test_a_missing_file_is_named(cli, tmp_path):
    status, _, err = cli("pack", tmp_path / "gone.csv")
    assert status == 2 and "cannot read" in err and "gone.csv" in err
