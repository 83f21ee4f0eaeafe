import pytest

from playproof.games.match3.meaning_tiles import set_out


@pytest.mark.parametrize(
    "rows",
    [
        *("…/怎么样", "在…/之后", "在…/那一边", "对…/感兴趣", "为/什么", "没/问题", "美丽/的"),
        *("最喜欢/的", "令人/惊奇的", "北斗/导航", "T/恤衫", "DVD/机", "现在", "爱"),
    ],
)
def test_a_meaning_breaks_between_its_words(rows):
    assert [row for _, row in set_out(rows.replace("/", ""))[1]] == rows.split("/")


@pytest.mark.parametrize("text", ["一二三四五六七八九十百千", "…怎么样" * 3, "ABCDEFGHIJK机"])
def test_a_meaning_of_any_length_is_whole_and_inside_its_tile(text):
    for part in (text[:length] for length in range(1, 13)):
        size, rows = set_out(part)
        assert "".join(row for _, row in rows) == part
        assert size >= 24 and size * max(len(rows), *(len(row) for _, row in rows)) <= 100
