"""Each layout that teachers' files have, with the right reading."""

import re

import pytest

from playproof.commands.pack import library
from playproof.grownups.files.values import Row
from tests.grownups.files.reading import understood

SPRING = "春眠不觉晓，处处闻啼鸟。\n夜来风雨声，花落知多少。"
FORT = "功盖三分国，名成八阵图。\n江流石不转，遗恨失吞吴。"
AT_DAWN, OF_STONES = "春晓 孟浩然 春眠…多少 20", "八阵图 杜甫 功盖…吞吴 20"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("- **cat**: 猫\n- **dog**: 狗\n- **pig**: 猪", "cat 猫|dog 狗|pig 猪"),
        ("grade,term,english,chinese\n3,1,cat,猫\n3,1,dog,狗\n3,2,pig,猪", "cat 猫|dog 狗|pig 猪"),
        ("cat,猫;dog,狗;pig,猪", "cat 猫|dog 狗|pig 猪"),
        (
            "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
            "三上\t<b>cat</b>\t猫<br>\tunit4\n三上\t<b>dog</b>\t狗&nbsp;\tunit4\n"
            "三上\t<b>pig</b>\t猪\tunit4",
            "cat 猫|dog 狗|pig 猪",
        ),
        (
            "1. cat /[kæt]/ n., 猫\n2. dog /[dɒɡ]/ n., 狗\n3. fish /[fɪʃ]/ n., 鱼 v., 钓鱼",
            "cat 猫|dog 狗|fish 鱼；钓鱼",
        ),
        ("Mr: (用在姓前) 先生\ncat: 猫\ndog: 狗", "Mr (用在姓前) 先生|cat 猫|dog 狗"),
        ("orange 橙子\norange 橙色\ncat 猫", "orange 橙子|orange 橙色|cat 猫"),
        ("apple(苹果)\nbanana（香蕉）\npear [梨]", "apple 苹果|banana 香蕉|pear 梨"),
        (
            "cat n.猫\ndog [dɒg] n. 狗\nrun v. 跑\n*pig (pl. pigs) n. 猪",
            "cat 猫|dog 狗|run 跑|pig 猪",
        ),
        ("tiger\n老虎\npanda\n熊猫\nmonkey\n猴子", "tiger 老虎|panda 熊猫|monkey 猴子"),
        (
            "Yes, please. 好的，谢谢。\nmilk 牛奶\nbread 面包",
            "Yes, please. 好的，谢谢。|milk 牛奶|bread 面包",
        ),
        (
            "序号,单词,音标,解释\n1,mouse,[maʊs],鼠标\n2,bat,[bæt],球棒\n3,cat,[kæt],猫",
            "mouse 鼠标|bat 球棒|cat 猫",
        ),
        ("mouse\t\t鼠标\nkeyboard\t键盘", "mouse 鼠标|keyboard 键盘"),
        ("水果\n苹果\napple\n香蕉\nbanana", "apple 苹果|banana 香蕉"),
        ("have an English class 上英语课\ngrade 年级", "have an English class 上英语课|grade 年级"),
        ("1.苹果apple 2.香蕉banana", "apple 苹果|banana 香蕉"),
        ("big 大的 — small 小的\nJanuary 1月", "big 大的|small 小的|January 1月"),
        ("cat dog pig\n猫 狗 猪", "cat 猫|dog 狗|pig 猪"),
        ("水果,动物\napple,cat\npear,dog", "apple 苹果|pear 梨|cat 猫|dog 狗"),
        ("```\n单词,中文,类别\napple,苹果,水果\n```", "apple 苹果"),
        ("cage [keɪdʒ] n 笼\nmouse 老鼠 (pl. mice)", "cage 笼|mouse 老鼠 (pl. mice)"),
        ("brother 哥哥\nbrother 弟弟\nTurkey 土耳其", "brother 哥哥|brother 弟弟|Turkey 土耳其"),
        ("‘row’行\nbike=bicycle 自行车\nrule;n.规则", "row 行|bike 自行车|rule 规则"),
    ],
)
def test_words(text, words):
    sheet = understood(text.encode())
    assert "|".join(f"{each.word} {each.meaning}" for each in sheet.usable) == words
    assert sheet.problem_rows == []


@pytest.mark.parametrize(
    ("text", "poems"),
    [
        (
            "## 春晓\n\n**孟浩然**\n\n春眠不觉晓，\n处处闻啼鸟。\n夜来风雨声，\n花落知多少。",
            ["春晓 孟浩然 春眠…多少 20"],
        ),
        (
            "标题：登鹳雀楼\n作者：王之涣\n朝代：唐\n体裁：五言绝句\n"
            "正文：白日依山尽，黄河入海流。欲穷千里目，更上一层楼。\n\n标题：相思\n"
            "作者：王维\n朝代：唐\n体裁：五言绝句\n"
            "正文：红豆生南国，春来发几枝。愿君多采撷，此物最相思。",
            ["登鹳雀楼 王之涣 白日…层楼 20", "相思 王维 红豆…相思 20"],
        ),
        (
            "春晓\n孟浩然\n春眠不觉晓，处处闻啼鸟。\n夜来风雨声，花落知多少。\n\n"
            "六月二十七日，望湖楼醉书\n苏轼\n黑云翻墨未遮山，白雨跳珠乱入船。\n"
            "卷地风来忽吹散，望湖楼下水如天。",
            ["春晓 孟浩然 春眠…多少 20", "六月二十七日，望湖楼醉书 苏轼 黑云…如天 28"],
        ),
        (
            "悯农二首\n李绅\n其一\n春种一粒粟，秋收万颗子。\n"
            "四海无闲田，农夫犹饿死。\n其二\n锄禾日当午，汗滴禾下土。\n"
            "谁知盘中餐，粒粒皆辛苦。",
            ["悯农（其一） 李绅 春种…饿死 20", "悯农（其二） 李绅 锄禾…辛苦 20"],
        ),
        (
            "咏柳\n贺知章\n碧玉/妆成/一树高，万条/垂下/绿丝绦。\n"
            "不知/细叶/谁裁出，二月/春风/似剪刀。",
            ["咏柳 贺知章 碧玉…剪刀 28"],
        ),
        (
            "静夜思\n李白\nchuáng qián míng yuè guāng\n床前明月光，\n"
            "yí shì dì shàng shuāng\n疑是地上霜。\njǔ tóu wàng míng yuè\n"
            "举头望明月，\ndī tóu sī gù xiāng\n低头思故乡。",
            ["静夜思 李白 床前…故乡 20"],
        ),
        (
            "山行\n杜牧\n远上寒山石径斜，白云生处有人家。(生处 一作：深处)\n"
            "停车坐爱枫林晚，霜叶红于二月花。",
            ["山行 杜牧 远上…月花 28"],
        ),
        (
            "江雪\n柳宗元\n千山鸟飞绝，万径人踪灭。\n"
            "群山里看不到一只飞鸟，路上也没有人的脚印。\n孤舟蓑笠翁，独钓寒江雪。\n"
            "只有一位披着蓑衣的老人，在下着雪的江上钓鱼。",
            ["江雪 柳宗元 千山…江雪 20"],
        ),
        (f"1.孟浩然《春晓》：\n{SPRING}", ["春晓 孟浩然 春眠…多少 20"]),
        (f"{SPRING}\n——孟浩然《春晓》\n\n{FORT}——杜甫《八阵图》", [AT_DAWN, OF_STONES]),
        (f"孟浩然\n春晓\n{SPRING}\n杜甫\n八阵图\n{FORT}", [AT_DAWN, OF_STONES]),
        (f"一年级,春晓,孟浩然,{SPRING.replace(chr(10), '')}", [AT_DAWN]),
        (f"八阵图\n杜甫\n{FORT.replace('三分国', '（三分）国')}", [OF_STONES]),
        ("八阵图\n杜甫\n" + FORT.replace("，", "，\n"), [OF_STONES]),
        (f"9月9日作\n杜甫\n{FORT}", ["9月9日作 杜甫 功盖…吞吴 20"]),
        (f"001春晓--孟浩然\n{SPRING}", ["春晓 孟浩然 春眠…多少 20"]),
        (f"## 《春晓》唐 孟浩然(一说：佚名)\n{SPRING}", ["春晓 孟浩然 春眠…多少 20"]),
        (
            f"春晓\n孟浩然\n{SPRING}\n\n春日贪睡不觉天亮，处处可以听到啼鸟。\n夜里的风雨吹落了多少花呢？",
            ["春晓 孟浩然 春眠…多少 20"],
        ),
    ],
)
def test_poems(text, poems):
    sheet, found = understood(text.encode()), []
    for poem in sheet.usable:
        verse = re.sub("[，。\n]", "", poem.text)
        found.append(f"{poem.title} {poem.author} {verse[:2]}…{verse[-2:]} {len(verse)}")
    assert (found, sheet.problem_rows) == (poems, [])


def test_distractors_are_in_the_poems_own_script():
    text = "楓橋夜泊\n張繼\n月落烏啼霜滿天，江楓漁火對愁眠。\n姑蘇城外寒山寺，夜半鐘聲到客船。"
    sheet = understood(text)
    words = "".join(word for ask in sheet.items[1].asks for word in ask.distractors)
    assert words.encode("big5") and words != library().known.simplified(words)


def test_rows_in_doubt_are_kept_out_until_one_choice_settles_all_like_them():
    sheet = understood("apple,red-apple\ngrapes,grapes\nkitten,cat\npuppy,dog")
    first, second = (piece for piece in sheet.pieces if piece.rival)
    assert first.likeness == second.likeness and sheet.problem_rows == [3, 4]
    sheet.correct(first.likeness, "picture")
    assert [each.picture for each in sheet.usable[2:]] == ["cat", "dog"]


@pytest.mark.parametrize(
    "prose",
    ["请家长督促，周五前打卡。", "他的功劳最大，八阵图很有名。", "大历元年三月三日，予过夔州。"],
)
@pytest.mark.parametrize("layout", ["{1}\n{0}", "{0}\n{1}"])
def test_prose_beside_a_poem_is_left_out_or_asked_about(prose, layout):
    sheet = understood("八阵图\n杜甫\n" + layout.format(FORT, prose))
    assert [each.text for each in sheet.usable] == [FORT] or sheet.problem_rows == [1]


def test_titles_alone_fetch_their_poems():
    for text in ("静夜思\n春晓\n咏柳", "《静夜思》《春晓》《咏柳》"):
        assert [each.author for each in understood(text).usable] == ["李白", "孟浩然", "贺知章"]


def test_a_correction_keeps_what_the_teacher_did_to_the_rows():
    sheet = understood("单词\t中文\t备注\naple\t苹果\t水果\npear\t梨\t水果\nfig\t无花果\t水果")
    sheet.put(sheet.maker.read(Row(2, {"word": "apple", "meaning": "苹果"})))
    sheet.toggle(3)
    sheet.correct(sheet.pieces[2].likeness, "category")
    assert [each.word for each in sheet.usable] == ["apple", "fig"]
