"""School words whose picture goes by another name, or that have more than one sense."""

from typing import NamedTuple

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# Words, their picture, and its meanings. A word's usual sense comes first, as does a usual meaning.
_TABLE = """
dad daddy father papa | man | 爸爸 父亲
mum mom mummy mommy mother mama | woman | 妈妈 母亲
grandpa grandfather granddad grandad | old-man | 爷爷 外公 祖父 外祖父 姥爷
grandma grandmother granny | old-woman | 奶奶 外婆 祖母 外祖母 姥姥
brother | boy | 兄弟 哥哥 弟弟
sister | girl | 姐妹 姐姐 妹妹
son | boy | 儿子
daughter | girl | 女儿
uncle | man-beard | 叔叔 舅舅 伯伯
aunt auntie | woman-curly-hair | 阿姨 姑姑 姑妈 姨妈
child kid | child | 孩子 小孩 儿童
friend | people-hugging | 朋友
pupil | student | 小学生 学生
nurse | health-worker | 护士
worker | factory-worker | 工人
policeman | man-police-officer | 警察 男警察
policewoman | woman-police-officer | 女警察
fireman | man-firefighter | 消防员
red | red-circle | 红色 红
yellow | yellow-circle | 黄色 黄
green | green-circle | 绿色 绿
blue | blue-circle | 蓝色 蓝
purple | purple-circle | 紫色 紫
brown | brown-circle | 棕色 褐色 棕
black | black-circle | 黑色 黑
white | white-circle | 白色 白
pink | pink-heart | 粉色 粉红色 粉
grey gray | grey-heart | 灰色 灰
orange | orange-circle | 橙色 橘色 橘黄色 橙黄色
colour color | artist-palette | 颜色
hundred | hundred-points | 一百 百
happy | grinning-face-with-smiling-eyes | 高兴 开心 快乐
sad | pensive-face | 难过 伤心 悲伤
cold | cold-face | 冷 寒冷
hot | hot-face | 热 炎热
ill sick | face-with-thermometer | 生病
hello hi | waving-hand | 你好
goodbye bye | waving-hand | 再见
yes | check-mark-button | 是 对
no | cross-mark | 不 不是
up | up-arrow | 向上 上
down | down-arrow | 向下 下
left | left-arrow | 左 左边
right | right-arrow | 右 右边
right | check-mark-button | 正确 对
sunny | sun | 晴朗 晴天
rainy | cloud-with-rain | 下雨 雨天
cloudy | sun-behind-cloud | 多云 阴天
windy | wind-face | 有风 刮风
snowy | cloud-with-snow | 下雪 雪天
sing | microphone | 唱歌 唱
read | open-book | 读书 读 阅读
music | musical-notes | 音乐
ball | soccer-ball | 球
bag | backpack | 包 书包
toy | teddy-bear | 玩具
face | slightly-smiling-face | 脸
home | house-with-garden | 家
park | national-park | 公园
plant | potted-plant | 植物
present | wrapped-gift | 礼物
light lamp | light-bulb | 灯 电灯
letter | envelope | 信
letter | input-latin-letters | 字母
mouse | computer-mouse | 鼠标 电脑鼠标
chicken | poultry-leg | 鸡肉
bat | cricket-game | 球棒 球拍 球板
fish | fishing-pole | 钓鱼
rain | cloud-with-rain | 雨 下雨
cow | cow-face | 奶牛 牛 母牛
mouth | mouth | 嘴 嘴巴
flower | tulip | 花 花朵
watch | eyes | 看 观看
"""


class Sense(NamedTuple):
    words: list[str]
    picture: str
    meanings: list[str]


def senses() -> list[Sense]:
    rows = (line.split(" | ") for line in _TABLE.strip().split("\n"))
    listed = [Sense(words.split(), picture, meanings.split()) for words, picture, meanings in rows]
    numerals = enumerate(zip(_NUMBERS, "零一二三四五六七八九十", strict=True))
    return listed + [Sense([word], f"keycap-{n}", [numeral]) for n, (word, numeral) in numerals]
