"""A pupil who does homework at a real browser, knowing only what the page shows and says."""

from playproof.games.match3.clips import clip_of
from playproof.games.poetry.proofreading import built_in_bank
from playproof.homework.assignment import from_route
from playproof.homework.sheet import sheet_of, texts_on_disk

_LABELS = "[...document.querySelectorAll('.option')].map((each) => each.ariaLabel)"


class Pupil:
    """`said` has each item's first answer by id: `True`, `None` if unheard, or what was chosen."""

    def __init__(self, child, link, misses=()):
        """`child` is a hurried one. It gets the items with the ids in `misses` wrong."""
        self.child, self.page, self.misses, self.said = child, child.page, set(misses), {}
        parts = from_route(link.partition("#")[2]).parts
        self.rows = sheet_of(parts, texts_on_disk(parts)).rows
        child.open(link)
        self._settle()

    def _settle(self):
        """Time stands still between steps, or a busy machine would make a clip late and unheard."""
        self.page.wait_for_selector("#naming, #overview, #handing-in, #children", timeout=90_000)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def reload(self):
        self.page.clock.resume()
        self.page.reload()
        self._settle()

    def give_name(self, name):
        self.page.fill("#name", name)
        self.page.click("#named")
        return self

    def answer_word(self):
        """A wrong answer is noted as the meaning of the picture that was chosen."""
        labels = self.page.evaluate(_LABELS)
        if glowing := [label for label in labels if label.endswith("，在发光")]:
            row = next(e for e in self.rows if f"{e.note}，在发光" == glowing[0])
            choice, self.said[row.id] = glowing[0], None
        else:
            clip = self.child.until("starting === 0 && heard.at(-1)")
            row = next(each for each in self.rows if clip_of(each.name) == clip)
            is_miss = row.id in self.misses
            choice = next(label for label in labels if (label == row.note) != is_miss)
            self.said[row.id] = choice if is_miss else True
        self.child.look_at_question()
        self.page.click(f"#option-{labels.index(choice)}")

    def answer_verse(self):
        self.page.clock.run_for(900)
        key = self.page.get_attribute(".couplet", "id").removeprefix("couplet-")
        question = built_in_bank().entries[key].question
        words = question.answers
        if key in self.misses and key not in self.said:
            words = (question.distractors[0], *words[1:])
        self.said.setdefault(key, words == question.answers or words[0])
        for word in words:
            place = self.page.locator(".candidate span").all_inner_texts().index(word)
            self.page.click(f"#choose-{place}")
        self.page.clock.run_for(800)

    def step(self):
        """One answer, or one tap toward the next. It leaves each board once its words are asked."""
        shows = self.page.is_visible
        if shows("#overview"):
            self.page.click("#carry-on")
        elif shows("#meeting"):
            self.page.click("#begin")
        elif shows("#resume") or shows("#onward"):
            self.page.clock.run_for(900)
            self.page.click("#resume, #onward")
        elif shows(".couplet"):
            self.answer_verse()
        elif self.child.wait() == "question":
            self.answer_word()
        else:
            self.page.click("[data-tap=pause]")
            self.child.look_at_question()
            self.page.click("#home")

    def finish(self):
        """Its receipt, as text."""
        for _ in range(5 * len(self.rows) + 10):
            if self.page.is_visible("#handing-in"):
                return self.page.input_value("#receipt")
            self.step()
        raise AssertionError("the homework never ends")
