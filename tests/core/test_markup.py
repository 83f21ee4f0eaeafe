import pytest

from playproof.core.markup import phrases_in


@pytest.mark.parametrize(
    "cut",
    [
        "Unit 1 你好、|《咏鹅》骆宾王",
        "三年级上册| |Unit 5 一起吃吧",
        "《十五夜望月，寄杜郎中》王建、|《画》佚名等",
        "他说：“好！”",
        "〔白〕毛浮绿水，|〔红〕掌拨清波。",
        "ice cream",
    ],
)
def test_a_title_is_cut_between_its_phrases_and_loses_nothing(cut):
    assert phrases_in(cut.replace("|", "")) == cut.split("|")
