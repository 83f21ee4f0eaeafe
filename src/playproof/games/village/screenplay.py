"""Reading a scene's notation, which docs/village-making.md describes."""

import re
from collections.abc import Container

from playproof.core.errors import InputError, quote
from playproof.games.village.rules.numbers import TONES
from playproof.games.village.rules.story import Ask, Beat, Direction, Say

_LINE = re.compile(r"(?P<indent> *)(?:\[(?P<conditions>[^\]]*)\] )?(?P<body>.+)")
_SPEECH = re.compile(r"(?P<speaker>\w+)(?P<sober>（不笑）)?：(?P<text>.+)")


def _part(body: str, speakers: Container[str]) -> Say | Direction:
    if body.startswith("@"):
        if not body[1:].strip():
            raise InputError("an '@' must be followed by a direction")
        command, *arguments = body[1:].split()
        return Direction(command, tuple(arguments))
    speech = _SPEECH.fullmatch(body)
    if speech and speech["speaker"] in speakers:
        return Say(speech["speaker"], speech["text"], bool(speech["sober"]))
    return Say("", body)


def parse_scene(text: str, speakers: Container[str]) -> list[Beat]:
    beats: list[Beat] = []
    asked, reply_to = -1, ""
    for line in filter(None, map(_LINE.fullmatch, text.splitlines())):
        body, conditions = line["body"], tuple((line["conditions"] or "").split())
        tone, is_option, option = body.partition("> ")
        if body.startswith("? "):
            asked = len(beats)
            beats.append(Beat(conditions, Ask(body[2:], ())))
        elif is_option:
            ask = beats[asked].part if asked >= 0 else None
            if not isinstance(ask, Ask) or list(TONES)[len(ask.options) :][:1] != [tone]:
                raise InputError(f"{quote(body)}: a '? id' takes {', '.join(TONES)}, in that order")
            beats[asked] = beats[asked]._replace(part=Ask(ask.choice, (*ask.options, option)))
            reply_to = f"{ask.choice}={tone}"
        elif line["indent"] and not reply_to:
            raise InputError(f"{quote(body)} is indented, but follows no answer")
        else:
            conditions += (reply_to,) if line["indent"] else ()
            beats.append(Beat(conditions, _part(body, speakers)))
    return beats
