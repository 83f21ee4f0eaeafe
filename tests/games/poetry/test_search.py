import pytest

from playproof.games.poetry.proofreading import built_in_bank, built_in_library
from playproof.games.poetry.search import Hit, Index


@pytest.fixture(scope="module")
def index():
    return Index(built_in_bank(), built_in_library())


@pytest.mark.parametrize(
    "query",
    [
        *("题西林壁", "《题西林壁》", "西林", "tixilinbi", "Ti Xi Lin Bi", "tí xī lín bì"),
        *("ti2xi1lin2", "ti'xi'lin", "txlb", "tixil", "题xilin", "ｔｘｌｂ", "苏轼 西林"),
    ],
)
def test_a_title_is_found_however_it_is_typed(index, query):
    assert index.find(query)[0] == Hit("p56", None)


@pytest.mark.parametrize("query", ["庐山真面目", "面目，只缘", "bushilushan", "bslszmm"])
def test_a_line_is_found_and_named(index, query):
    assert index.find(query)[0] == Hit("p56", 1)


@pytest.mark.parametrize("query", ["lvshui", "lüshui", "lushui", "lǜ shuǐ"])
def test_an_umlaut_may_be_typed_in_any_way(index, query):
    assert Hit("p04", 1) in index.find(query)


def test_a_title_is_read_as_the_school_reads_it(index):
    assert index.find("luzhai") == [Hit("p14", None)]


def test_every_poem_is_among_the_first_found_by_its_own_title_or_its_pinyin(index):
    for key, poem in built_in_bank().poems.items():
        for query in (poem.title, built_in_library().pages[key].title_pinyin):
            assert Hit(key, None) in index.find(query)[:6], query


@pytest.mark.parametrize("query", ["", " ", "(.*)[", "\\", "🙂", "q" * 5000, "电冰箱"])
def test_nonsense_finds_nothing(index, query):
    assert index.find(query) == []
