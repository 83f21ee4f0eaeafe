import pytest

from playproof.core.errors import InputError
from playproof.grownups.classes import roster
from playproof.grownups.classes.roster import Entry

NUMBERED = [Entry("张三", "1"), Entry("李小萌", "2"), Entry("欧阳娜娜", "3")]


@pytest.mark.parametrize(
    "pasted",
    [
        "1 张三\n2 李小萌\n3 欧阳娜娜",
        "01、张三\r\n02、李小萌\r\n03、欧阳娜娜\r\n",
        "１．张　三\n２．李小萌\n３．欧阳娜娜",
        "1张 三 2李小萌 3欧阳娜娜",
        "1号张三，2号李小萌，3号欧阳娜娜。",
        "张三 1\n李小萌 2\n欧阳娜娜 3",
        "张三（1）、李小萌（2）、欧阳娜娜（3）",
        "#接龙\n1. 张三\n2. 李小萌\n3. 欧阳娜娜",
        "1\t张三\t男\t汉族\t13800138000\n2\t李小萌\t女\t回族\t\n3\t欧阳娜娜\t女\t汉族\t2016-03-04",
        "1\t张三\t张大山\n2\t李小萌\t王芳\n3\t欧阳娜娜\t刘丽",
        "三（2）班学生名单\n序号\t姓 名\t性别\t家长姓名\n1\t张三\t男\t张大山\n2\t李小萌\t女\t王芳\n"
        "3\t欧阳娜娜\t女\t\n合计\t3人",
        "序号\t姓名\t序号\t姓名\n1\t张三\t3\t欧阳娜娜\n2\t李小萌\t4\t",
        '序号,学号,姓名\n7,1.0,"张三"\n8,2.0,"李小萌"\n9,3.0,"欧阳娜娜"',
        '学号\t姓名\t"备\n注"\n1\t张三\t"转学\n插班"\n2\t"李小萌\n"\t女\n3\t欧阳娜娜\t',
        "学号 姓名 性别\n1 张 三 男\n2 李小萌 女\n3 欧阳娜娜",
        "| 学号 | 姓名 |\n|---|---|\n| 1 | 张三 |\n| 2 | 李小萌 |\n| 3 | 欧阳娜娜 |",
    ],
)
def test_a_list_with_numbers_is_read_however_it_is_laid_out(pasted):
    assert roster.read(pasted).entries == NUMBERED


@pytest.mark.parametrize(
    "pasted",
    [
        "张三、李男、阿依古丽·买买提、Li Ming",
        "姓名\n张　三\n\n李　男\n阿依古丽·买买提\nLi Ming\n共4人",
        "第一组：张三 李男\n第二组：阿依古丽·买买提；Li Ming",
        "三2班名单：张三、李男、阿依古丽·买买提、Li Ming",
    ],
)
def test_names_alone_are_given_no_numbers(pasted):
    names = ["张三", "李男", "阿依古丽·买买提", "Li Ming"]
    assert roster.read(pasted).entries == [Entry(name) for name in names]


def test_namesakes_are_both_kept_and_a_line_that_was_left_out_is_named():
    found = roster.read("三年级名单\n1 王伟\n2 王伟\n2 王伟")
    assert found.entries == [Entry("王伟", "1"), Entry("王伟", "2")]
    assert "2 个“王伟”" in found.remarks[0] and "第 1 行“三年级名单”" in found.remarks[1]


def test_a_number_that_a_spreadsheet_has_spoilt_is_not_dropped_in_silence():
    assert roster.read("学号,姓名\n2.02E+11,张三\n2,李四").remarks == ["没有读到张三的学号。"]


def test_a_saved_list_opens_for_editing_as_it_was():
    entries = [Entry("王伟(大)", "1"), Entry('"<b>=1'), Entry("Mary Ann", "20240312")]
    assert roster.read(roster.as_text(entries)).entries == entries


def test_a_whole_school_is_refused():
    with pytest.raises(InputError, match="最多 100 人"):
        roster.read("\n".join(f"{n} 张三" for n in range(101)))


CLASS = [Entry("张三", "1"), Entry("王伟", "2"), Entry("王伟", "3"), Entry("Li Ming", "20240312")]


@pytest.mark.parametrize(
    ("signed", "places"),
    [
        *(
            (each, [0])
            for each in ("张三", "张 三", "1", "０１号", "1张三", "张三妈妈", "三2班 张三")
        ),
        ("王伟", [1, 2]),
        ("王伟 3号", [2]),
        *((each, [3]) for each in ("liming", "12", "20240312")),
        *((each, []) for each in ("张三丰", "2 张三", "9", "妈妈", "😀", "1 2")),
    ],
)
def test_a_signature_is_matched_by_name_or_number_and_never_guessed(signed, places):
    assert roster.candidates(signed, CLASS) == places
