"""The checker's end of the engine protocol."""

import json
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from playproof.check.adapters.child import Child, ChildError
from playproof.check.adapters.messages import (
    Batch,
    Message,
    Picture,
    parse_batch,
    parse_hello,
    parse_picture,
    parse_view,
)
from playproof.check.guard import GameError, Limits
from playproof.check.selectors import Glimpse
from playproof.core.errors import InputError, quote
from playproof.hosts.serving import PROTOCOL

_Parsed = TypeVar("_Parsed")

BATCH = 256
"""The most steps in one request."""
LOAD_TIMEOUT_S = 30
_BANNER_LINES = 100
_PIPE_BYTES = 4_000
"""What the smallest pipe holds. Any more at once could wait for ever on a game that has hung."""


class Link:
    """It starts its process when first needed, and again after a fault has ended it."""

    def __init__(
        self, command: Sequence[str], options: Mapping[str, object], folder: str, memory_mb: int
    ) -> None:
        self._command, self.options, self._folder = command, options, folder
        self._child: Child | None = None
        self._is_interrupted = False
        self.limits = Limits(memory_mb=memory_mb)
        self.place = ""
        """The run under way, for messages."""
        self.step = 0
        self.owner: object = None
        """Whose run the process is in."""
        self._start()

    def __getstate__(self) -> dict[str, object]:
        """A copy has a process of its own."""
        return {**vars(self), "_child": None, "owner": None}

    def interrupt(self) -> None:
        """From another thread: whatever it is asked fails, until it is closed."""
        self._is_interrupted = True
        if child := self._child:
            child.close()

    def close(self) -> None:
        if child := self._child:
            child.close()
        self._child = self.owner = None
        self._is_interrupted = False

    def _start(self) -> None:
        place, self.place, self.process_id = self.place, "", uuid.uuid4().hex
        request = {"op": "hello", "protocol": PROTOCOL, "options": self.options}
        (self.hello,) = self._ask([request], lambda reply, _: parse_hello(reply))
        self.place = place

    def _reply(self, child: Child, timeout_s: float, *, is_first: bool) -> Message:
        """An engine may print a banner before its first reply."""
        deadline = time.monotonic() + timeout_s
        for _ in range(_BANNER_LINES):
            line = child.receive(timeout_s, self.limits.memory_mb)
            try:
                if isinstance(reply := json.loads(line), dict):
                    return reply
            except (ValueError, RecursionError):
                pass
            if (line.strip() and not is_first) or time.monotonic() > deadline:
                break
        text = line[:200].decode(errors="replace").strip()
        raise ChildError(f"printed {quote(text)} on standard output, which is for replies only")

    def _exchange(self, requests: Sequence[Message], *, is_first: bool) -> Iterator[Message]:
        assert self._child
        child, lines = self._child, [json.dumps(r, separators=(",", ":")) + "\n" for r in requests]
        # An engine may answer requests that came together only once it has done them all.
        batches = max(-(-sum(len(each.get("inputs", ())) for each in requests) // BATCH), 1)
        timeout_s = LOAD_TIMEOUT_S if is_first else self.limits.timeout_s * batches
        while lines:
            count, size = 1, len(lines[0])
            while count < len(lines) and (size := size + len(lines[count])) <= _PIPE_BYTES:
                count += 1
            child.send("".join(lines[:count]))
            del lines[:count]
            yield from (self._reply(child, timeout_s, is_first=is_first) for _ in range(count))

    def _ask(
        self, requests: Sequence[Message], parse: Callable[[Message, Message], _Parsed]
    ) -> list[_Parsed]:
        is_first = requests[0]["op"] == "hello"
        if self._is_interrupted:
            raise GameError("the check was stopped")
        if self._child is None and not is_first:
            self._start()
        most = max(len(each.get("inputs", ())) for each in requests)
        parsed, at = [], f"steps {self.step + 1} to {self.step + most}" if most else "at its start"
        try:
            self._child = self._child or Child(self._command, self._folder)
            replies = self._exchange(requests, is_first=is_first)
            for request, reply in zip(requests, replies, strict=True):
                if "error" in reply:
                    if type(steps := reply.get("steps")) is int:
                        at = f"step {self.step + steps}"
                    raise ChildError(
                        f"{'did not load' if is_first else 'failed'}: {reply['error']}"
                    )
                parsed.append(parse(reply, request))
        except InputError as error:
            self.close()
            what = error if isinstance(error, ChildError) else f"broke the protocol: {error}"
            raise GameError(
                f"the game {what}" + f" ({self.place}, {at})" * bool(self.place)
            ) from None
        except BaseException:
            self.close()  # Its replies would be out of step.
            raise
        return parsed

    def reset(self, seed: int, *, pictures: bool = False) -> Glimpse:
        self.step, self.owner = 0, None
        request = {"op": "reset", "seed": seed, "pictures": pictures}
        return self._ask([request], lambda reply, _: parse_view(reply.get("view")))[0]

    def steps(self, requests: Sequence[Mapping[str, Any]]) -> list[Batch]:
        """Several `step` requests at once, each of at most `BATCH` inputs."""

        def parse(reply: Message, request: Message) -> Batch:
            return parse_batch(reply, len(request["inputs"]), views=request.get("views", False))

        return self._ask([{"op": "step", **each} for each in requests], parse)

    def play(self, inputs: Sequence[int], *, views: bool = False) -> Batch:
        """Any number of steps, from where the run stands, until it is over."""
        whole = Batch(0, over=False, won=False, truncated=False, events=[], views=[])
        while whole.steps < len(inputs) and not whole.over:
            chunk = inputs[whole.steps : whole.steps + BATCH]
            (part,) = self.steps([{"inputs": chunk, "views": views}])
            whole.events.extend((whole.steps + step, event) for step, event in part.events)
            whole.views.extend(part.views)
            self.step += part.steps
            whole = part._replace(
                steps=whole.steps + part.steps, events=whole.events, views=whole.views
            )
        return whole

    def picture(self) -> Picture:
        return self._ask([{"op": "picture"}], lambda reply, _: parse_picture(reply))[0]
