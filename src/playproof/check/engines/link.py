"""The checker's end of the engine protocol."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from playproof.check.engines import messages
from playproof.check.engines.child import Child, ChildError
from playproof.check.engines.messages import Message
from playproof.check.play.driver import Frame, Stretch
from playproof.check.play.guard import guard, whereabouts
from playproof.check.play.steps import PartialView
from playproof.core.errors import InputError, quote
from playproof.hosts.serving import PROTOCOL

_Parsed = TypeVar("_Parsed")

BATCH = 256
"""The most steps in one request."""
_LOAD_TIMEOUT_S = 30
_TRIAL_TIMEOUTS = 3
"""A whole trial has this many times as long as one batch."""
_BANNER_LINES = 100
_STRAY_WAIT_S = 0.3


def _as_reply(line: bytes) -> Message | None:
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return reply if isinstance(reply, dict) else None


def _unwanted(line: bytes) -> ChildError:
    text = quote(line[:200].decode(errors="replace").strip())
    if _as_reply(line) is None:
        return ChildError(f"printed {text} on standard output, which is for replies only")
    return ChildError(f"sent more replies than it got requests, such as {text}")


class Link:
    """It starts its process when that is first needed, and again after it has been closed."""

    def __init__(
        self,
        command: Sequence[str],
        options: Mapping[str, object],
        folder: str,
        settings: Mapping[str, str] | None = None,
        setup: Message | None = None,
    ) -> None:
        """`settings` are environment variables, and `setup` is for an unmodified game's host."""
        self._command, self.options, self._folder = command, options, folder
        self._settings, self._setup = settings or {}, setup
        self._child: Child | None = None
        self.step = 0
        """How many steps the run under way has had."""
        self.user: object = None
        """Several games may share a link. This is the one whose run is under way."""
        self._greet()

    def __getstate__(self) -> dict[str, object]:
        """A copy has a process of its own."""
        return {**vars(self), "_child": None, "user": None}

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = self.user = None

    def _greet(self) -> None:
        request = {"op": "hello", "protocol": PROTOCOL, "options": self.options}
        request |= {"game": self._setup} if self._setup else {}
        (self.hello,) = self._ask([request], lambda reply, _: messages.parse_hello(reply))

    def _exchange(self, requests: Sequence[Message], *, is_first: bool) -> Iterator[Message]:
        """An engine may print a banner before its first reply."""
        if not (self._child and self._child.owner == os.getpid()):
            self._child = Child(self._command, self._folder, self._settings)
        elif stray := self._child.stray_line(0):
            raise _unwanted(stray)
        self._child.send("".join(json.dumps(r, separators=(",", ":")) + "\n" for r in requests))
        for _ in requests:
            skipped = 0
            while (reply := _as_reply(line := self._child.receive())) is None:
                if (line.strip() and not is_first) or (skipped := skipped + 1) >= _BANNER_LINES:
                    raise _unwanted(line)
            yield reply

    def _fault(self, error: InputError) -> str:
        """A reply that makes no sense may be the answer to an earlier request."""
        if isinstance(error, ChildError) or not self._child:
            return str(error)
        stray = self._child.stray_line(_STRAY_WAIT_S)
        return str(_unwanted(stray)) if stray else f"broke the protocol: {error}"

    def _ask(
        self, requests: Sequence[Message], parse: Callable[[Message, Message], _Parsed]
    ) -> list[_Parsed]:
        is_first, outer = requests[0]["op"] == "hello", whereabouts()
        if not is_first and not (self._child and self._child.owner == os.getpid()):
            self._greet()
        # An engine may answer requests that came together only once it has done them all.
        sizes = [len(each.get("inputs", ())) for each in requests]
        timeout_s = outer.timeout_s * max(-(-sum(sizes) // BATCH), 1)
        if requests[0]["op"] == "trial":
            timeout_s = _TRIAL_TIMEOUTS * outer.timeout_s
        with guard("the game", outer.run, _LOAD_TIMEOUT_S if is_first else timeout_s) as at:
            at.step, at.last_step = self.step + min(max(sizes), 1), self.step + max(sizes)
            try:
                replies = list(self._exchange(requests, is_first=is_first))
                for reply in (each for each in replies if "error" in each):
                    if type(steps := reply.get("steps")) is int:
                        at.step = at.last_step = self.step + min(abs(steps), max(*sizes, BATCH))
                    raise ChildError(
                        f"{'did not load' if is_first else 'failed'}: {reply['error']}"
                    )
                return list(map(parse, replies, requests))
            except BaseException as error:
                fault = at.blame(self._fault(error)) if isinstance(error, InputError) else error
                self.close()  # Its later replies would be out of step.
                raise fault from None

    def reset(self, seed: int, *, pictures: bool = False) -> PartialView:
        self.step, self.user = 0, None
        request = {"op": "reset", "seed": seed, "pictures": pictures}
        return self._ask([request], lambda reply, _: messages.parse_reset(reply))[0]

    def restart(self, seed: int, chance: Message) -> Stretch:
        self.step, self.user = 0, None
        request = {"op": "reset", "seed": seed, "pictures": False, **chance}
        return self._ask([request], messages.parse_restart)[0]

    def steps(self, requests: Sequence[Message]) -> list[Stretch]:
        """Send several `step` requests at once, each of at most `BATCH` inputs."""
        return self._ask([{"op": "step", **each} for each in requests], messages.parse_stretch)

    def play(self, inputs: Sequence[int], *, views: bool = False) -> Stretch:
        """Play any number of steps until the run is over. Events have their step in the run."""
        first, events, seen = self.step, [], []
        part = Stretch(0, over=False, won=False, truncated=False, events=[], views=[])
        while (done := self.step - first) < len(inputs) and not part.over:
            (part,) = self.steps([{"inputs": inputs[done : done + BATCH], "views": views}])
            events += [(self.step + step, event) for step, event in part.events]
            seen += part.views
            self.step += part.steps
        return part._replace(steps=done, events=events, views=seen)

    def picture(self, selectors: Sequence[str] = ()) -> Frame:
        request = {"op": "picture", **({"selectors": selectors} if selectors else {})}
        return self._ask([request], lambda reply, _: messages.parse_frame(reply))[0]

    def trial(self, request: Message) -> Message:
        """A whole run of an unmodified game, by a setup of its own."""
        self.step, self.user = 0, None
        return self._ask([{"op": "trial", **request}], lambda reply, _: reply)[0]
