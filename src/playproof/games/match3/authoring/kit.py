"""How the grown-ups' page makes a list of words."""

from htpy import Node, img

from playproof.games.match3.authoring.boards import category_called
from playproof.games.match3.authoring.editor import WordEditor
from playproof.games.match3.authoring.pictures import INDEX, Pictures
from playproof.games.match3.authoring.preview import preview
from playproof.games.match3.authoring.word_table import Work
from playproof.games.match3.own import WordList, picture_address
from playproof.grownups.lists.authoring import Authoring, Material

_GLIMPSE = 6


def _glimpse(own: WordList) -> Node:
    return [img(src=picture_address(each.picture), alt=each.word) for each in own.words[:_GLIMPSE]]


AUTHORING = Authoring(
    noun="单词",
    purpose="要学的单词",
    example="apple 苹果\nbanana 香蕉\npanda 熊猫",
    columns="只有“单词”一列必填，“图片”和“类别”可以空着。",
    glimpse=_glimpse,
    work=Work,
    editor=WordEditor,
    preview=preview,
    material=Material(INDEX, "图片目录", Pictures),
    knows_topic=category_called,
)
