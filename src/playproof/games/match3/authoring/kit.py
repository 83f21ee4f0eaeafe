"""How the grown-ups' page makes a list of words."""

from htpy import Node, img

from playproof.games.match3.authoring import school_words
from playproof.games.match3.authoring.boards import HOMOPHONES
from playproof.games.match3.authoring.forms import WordForms
from playproof.games.match3.authoring.pictures import INDEX
from playproof.games.match3.authoring.words import Item, WordMaker
from playproof.games.match3.own import WordList, picture_address
from playproof.grownups.lists.authoring import Authoring

_GLIMPSE = 6


def _glimpse(own: WordList) -> Node:
    return [img(src=picture_address(each.picture), alt=each.word) for each in own.words[:_GLIMPSE]]


AUTHORING = Authoring(
    noun="单词",
    purpose="要学的单词",
    example="apple 苹果\nbanana 香蕉\npanda 熊猫",
    columns="只有“单词”一列必填，“中文”最好填上，“图片”和“类别”可以空着。",
    glimpse=_glimpse,
    one="一个单词",
    hint="单词可以直接改，点图片可以换一张。",
    rows_a_page=20,
    materials=(INDEX, school_words.FILE, HOMOPHONES),
    item=Item,
    maker=WordMaker,
    forms=WordForms,
    built=((school_words.FILE, school_words.file_text),),
)
