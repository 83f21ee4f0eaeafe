"""How the grown-ups' page makes a list of poems."""

from htpy import Node

from playproof.games.poetry import bank
from playproof.games.poetry.authoring.forms import PoemForms
from playproof.games.poetry.authoring.poem_item import Item
from playproof.games.poetry.authoring.poems import PoemMaker
from playproof.games.poetry.own import PoemList
from playproof.grownups.lists.authoring import Authoring

_GLIMPSE = 6


def _glimpse(own: PoemList) -> Node:
    titles = list(dict.fromkeys(f"《{poem.title}》" for poem in own.poems))
    return [titles[:_GLIMPSE], len(titles) > _GLIMPSE and "等"]


AUTHORING = Authoring(
    noun="诗词",
    purpose="要背的诗词",
    example="静夜思\n李白\n床前明月光，疑是地上霜。\n举头望明月，低头思故乡。",
    columns="填“题目”“作者”“正文”；“答案”和“干扰项”空着的话，会替您拟好。",
    glimpse=_glimpse,
    one="一首诗",
    hint="标出来的是答案，跟着的是干扰项。",
    rows_a_page=10,
    materials=(f"../poetry/{bank.FILE}",),
    item=Item,
    maker=PoemMaker,
    forms=PoemForms,
)
