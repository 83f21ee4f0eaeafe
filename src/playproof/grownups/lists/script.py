"""Chinese characters: their simplified and traditional forms, and their usual readings."""

import json
import re
import unicodedata

FILE = "characters.json"
_RHYME = re.compile("[aoe].*|[iu](?:ng?)?$")


class Script:
    def __init__(self, text: str) -> None:
        """`text` is that of `FILE`."""
        table = json.loads(text)
        self._simplified, self._traditional = (str.maketrans(*table[e]) for e in ("to", "from"))
        self.readings = {each: key for key, run in table["readings"].items() for each in run}

    def simplified(self, text: str) -> str:
        """Character for character, so that places in it stay the same."""
        return text.translate(self._simplified)

    def rhyme(self, character: str) -> str:
        """The end of its reading, from the main vowel on."""
        plain = unicodedata.normalize("NFD", self.readings.get(character, character))
        found = _RHYME.search(plain.encode("ascii", "ignore").decode())
        return found[0] if found else character

    def like(self, word: str, poem: str) -> str:
        """A simplified word, as this poem's script would have it."""
        changed = sum(map(str.__ne__, poem, self.simplified(poem)))
        return word.translate(self._traditional) if 10 * changed > len(poem) else word
