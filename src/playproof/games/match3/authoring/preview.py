"""A sheet of words, as `playproof pack` shows it."""

from playproof.games.match3.authoring import words
from playproof.games.match3.authoring.pictures import Pictures
from playproof.grownups.lists.preview import Entry, Preview
from playproof.grownups.reading.sheet import Sheet


def _word(item: words.Item) -> Entry:
    parts = (
        item.word,
        item.meaning,
        item.picture and f"图片：{item.picture}",
        item.category and f"类别：{item.category}",
        item.is_usable and ("自带录音" if item.clip else "设备朗读"),
    )
    lines = ["  ".join(part for part in parts if isinstance(part, str) and part)]
    if item.suggestions:
        lines.append(f"“图片”一列可以填：{'、'.join(item.suggestions)}")
    data: dict[str, object] = {
        "word": item.word,
        "picture": item.picture or None,
        "category": item.category,
        "meaning": item.meaning,
        "voice": "clip" if item.clip else "device",
        "suggestions": item.suggestions,
    }
    return Entry(item.row, lines, data)


def preview(sheet: Sheet, name: str, pictures: Pictures) -> Preview:
    read = words.understand(sheet, pictures)
    entries, size = list(map(_word, read.items)), f"{len(read.words)} 个单词"
    return Preview(entries, read.remarks, read.problem_rows, read.result(name), size)
