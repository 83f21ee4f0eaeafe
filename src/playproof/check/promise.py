"""A design promise, in the six fields of the template."""

import re
from collections.abc import Mapping, Sequence

from playproof.check.invariants.base import Invariant
from playproof.check.invariants.readout import NoReadout, Readout
from playproof.check.patterns import PATTERNS
from playproof.check.steps import FATES, Fate
from playproof.core.errors import InputError, quote, unknown


def _several(given: object) -> tuple[object, ...]:
    if given is None:
        return ()
    return tuple(given) if isinstance(given, list | tuple) else (given,)


class Promise:
    """One thing that the design says, and how the code is held to it.

    - `promise`: the design's own words.
    - `invariant`: the testable rule, or several.
    - `pattern`: the catalogue's mend; by default, the one that suits the invariant.
    - `readout`: how the player sees the rule, or a `NoReadout` with the reason.
    - `precheck`: the fate expected of each bad policy.
    - `validation`: the policies that must put the invariant to the test; by default, any.
    """

    def __init__(
        self,
        id: str,
        promise: str,
        *,
        invariant: Invariant | Sequence[Invariant] = (),
        readout: Readout | Sequence[Readout] | NoReadout = (),
        pattern: str | None = None,
        precheck: Mapping[str, Fate] | None = None,
        validation: str | Sequence[str] = (),
    ) -> None:
        if not isinstance(id, str) or not re.fullmatch(r"\w[\w.-]{0,79}", id):
            raise InputError(f"a promise's id is letters, digits and hyphens, not {quote(id)}")
        self.id = id
        self._place = ""  # "FILE: line N: ", for one that was read from TOML.
        self.promise = promise
        self.invariants = tuple(i for i in _several(invariant) if isinstance(i, Invariant))
        self.readouts = tuple(r for r in _several(readout) if isinstance(r, Readout))
        self.no_readout = readout.reason if isinstance(readout, NoReadout) else None
        self.validation = tuple(v for v in _several(validation) if isinstance(v, str))
        try:
            if not isinstance(promise, str) or not promise.strip():
                raise InputError("it needs the design's words")
            if not self.invariants or len(self.invariants) < len(_several(invariant)):
                raise InputError("it needs an invariant, such as scores_once()")
            if not self.no_readout and (
                not self.readouts or len(self.readouts) < len(_several(readout))
            ):
                raise InputError("it needs a readout, or the reason why it needs none")
            if len(self.validation) < len(_several(validation)):
                raise InputError("validation must name policies")
            self.pattern = known_pattern(pattern)
            self.precheck = known_fates(precheck)
        except InputError as error:
            raise InputError(f"promise {quote(id)}: {error}") from None

    def template(self) -> dict[str, str]:
        """The six fields in words."""
        patterns = dict.fromkeys(self.pattern or each.pattern for each in self.invariants)
        readouts = "; ".join(map(str, self.readouts))
        fates = "; ".join(f"{policy} {fate}" for policy, fate in self.precheck.items())
        return {
            "Design promise": self.promise,
            "Implementation invariant": "; ".join(each.text for each in self.invariants),
            "Pattern": ", ".join(patterns),
            "Readout": readouts or f"none: {self.no_readout}",
            "Precheck": fates or "none declared",
            "Validation": ", ".join(self.validation) or "every policy, and the search",
        }


def known_pattern(pattern: object) -> str | None:
    if pattern is None or (isinstance(pattern, str) and pattern in PATTERNS):
        return pattern
    raise unknown("pattern", pattern, PATTERNS)


def known_fates(precheck: object) -> dict[str, Fate]:
    if precheck is None:
        return {}
    if not isinstance(precheck, Mapping):
        raise InputError(f"precheck maps policies to fates, not {quote(precheck)}")
    for fate in precheck.values():
        if fate not in FATES:
            raise unknown("fate", fate, FATES)
    return dict(precheck)
