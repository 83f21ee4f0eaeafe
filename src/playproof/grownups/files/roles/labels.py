"""The names that teachers give their columns and fields."""

import re
import unicodedata
from functools import lru_cache

from playproof.grownups.files.remarks import ROLES
from playproof.grownups.files.values import HAN

_NAMES = {
    "word": "english englishword vocabulary vocab term phrase front en headword spelling 英文 "
    "英语 英文单词 英语单词 词汇 生词 词语 短语 词组 单词短语 單詞 單字 英語",
    "meaning": "chinese translation definition chinesemeaning back zh cn trans 释义 意思 词义 "
    "含义 汉语 翻译 解释 汉译 意义 中文意思 中文释义 中文翻译 中文解释 中文含义 汉语意思 "
    "汉语释义 单词释义 釋義",
    "phonetics": "phonetic pronunciation ipa 发音 读音 英音 美音 英式音标 美式音标 音標",
    "speech": "pos partofspeech 词类 詞性",
    "picture": "pic image img emoji icon photo picturename 图 配图 插图 图标 图像 表情 图片名 "
    "图片名称 圖片",
    "category": "categories topic theme group type unit lesson module 分类 类型 种类 主题 分组 "
    "话题 单元 模块 類別",
    "title": "poemtitle rhythmic 标题 诗名 诗题 篇名 篇目 题名 名称 诗词名 古诗名 诗词名称 "
    "作品名 词牌 词牌名 題目 標題 詩名 詩題",
    "author": "poet writer 诗人 词人 作者名 朝代作者 作者朝代 詩人",
    "dynasty": "年代 时代",
    "text": "上句 下句 第一句 第二句 第三句 第四句 第五句 第六句 第七句 第八句 "
    "poem content body verse line paragraph poemtext 内容 诗句 原文 全文 诗文 全诗 诗词 "
    "古诗 原诗 诗词内容 古诗内容 诗歌内容 內容 詩文",
    "pinyin": "注音",
    "rendering": "今译 韵译 直译 语译 大意 诗意 白话 译 譯文 韻譯",
    "answer": "blank 正确答案 参考答案 填空 挖空",
    "distractors": "distractor distracter wronganswer option 干扰 干扰词 干扰选项 错误选项 "
    "错误答案 选项 干擾項",
    "note": "概要 题解 提要 班级 姓名 学号 日期 要求 背诵要求 作业 "
    "no number num id index example sentence grade page tag date 序号 编号 序 备注 例句 "
    "年级 学期 页码 体裁 诗体 标签 出处 来源 注 注释 注解 赏析 鉴赏 简析 评析 解析 点评 解读 "
    "主旨 中心思想 背景 简介 介绍 序言 註釋 注釋 註解 賞析 評析 詩體",
}
_ROLE = {
    name: role for role, names in _NAMES.items() for name in (role, ROLES[role], *names.split())
}
_TOKEN = re.compile(f"[a-z]+|[{HAN}]+")
_QUALIFIED = re.compile(
    "(?:白话|参考|诗词|古诗|诗歌|作品|词语|字词|词句|全诗|创作|写作|作者|诗人|人物)(..)|(..)[及与和].."
)


def _named(name: str) -> str | None:
    qualified = _QUALIFIED.fullmatch(name)
    core = qualified and _ROLE.get(qualified[1] or qualified[2])
    return _ROLE.get(name) or _ROLE.get(name.removesuffix("s")) or core or None


@lru_cache(maxsize=1024)
def role_named(label: str) -> str | None:
    """Also of `单词（必填）`, `Word / 单词`, `干扰项2` and `作品赏析`."""
    if len(label) > 40:
        return None
    if (name := unicodedata.normalize("NFKC", label).casefold()) == "#":
        return "note"
    tokens = _TOKEN.findall(re.sub(r"\(.*\)|\[.*\]|【.*】", "", name)) or _TOKEN.findall(name)
    roles = set(map(_named, tokens))
    return _named("".join(tokens)) or (roles.pop() if len(roles) == 1 else None)
