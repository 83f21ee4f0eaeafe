"""How often the checker is right about games whose answers are known by construction.

python -m benchmarks.verdicts [--sets N] [NAME...]

Each game in `known_games/` is checked twice: as it stands, and with its one fault switched on.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Literal, NamedTuple, get_args

from playproof.check import Report, check, load_plan

GAMES = Path(__file__).parent / "known_games"
SETS = 5
# The sets lie far apart, so they share no seed even when the checker takes more of them.
SEEDS_BETWEEN_SETS = 100_000

PASS = frozenset({"pass"})
TIED = frozenset({"tied"})
BROKEN = frozenset({"broken"})
# Where mindless play is the best there is, good play may either match it or fall short of it.
MINDLESS_IS_BEST = frozenset({"tied", "mono_dominant"})

Grade = Literal["right", "false pass", "false alarm", "inconclusive", "wrong kind of failure"]


class Case(NamedTuple):
    name: str
    target: str
    options: Mapping[str, object]
    right_verdicts: frozenset[str]


def pair(name: str, target: str, when_faulty: frozenset[str]) -> tuple[Case, Case]:
    sound = Case(f"{name}-sound", target, {}, PASS)
    return sound, Case(f"{name}-faulty", target, {"faulty": True}, when_faulty)


CASES = (
    # Luck
    *pair("archery", f"{GAMES}/archery.py", TIED),
    *pair("levers", "gym:benchmarks.known_games.levers:Levers-v0", TIED),
    # Hidden draws
    *pair("bridge", f"{GAMES}/bridge.py", TIED),
    *pair("keeper", f"{GAMES}/keeper.py", TIED),
    # Tells
    *pair("capitals", f"{GAMES}/capitals.py", MINDLESS_IS_BEST),
    *pair("sums", f"{GAMES}/sums.py", MINDLESS_IS_BEST),
    # Loops
    *pair("parcels", f"{GAMES}/parcels.py", MINDLESS_IS_BEST),
    *pair("skipping", f"{GAMES}/skipping.py", MINDLESS_IS_BEST),
    *pair("regatta", "gym:benchmarks.known_games.regatta:Regatta-v0", MINDLESS_IS_BEST),
    # Camping
    *pair("fishing", f"{GAMES}/fishing.py", MINDLESS_IS_BEST),
    *pair("balloon", f"crisp:{GAMES}/balloon.js", MINDLESS_IS_BEST),
    *pair("boxer", f"{GAMES}/boxer.py", BROKEN),
    # Rare breaches
    *pair("orchard", f"{GAMES}/orchard.py", BROKEN),
    # Human limits
    *pair("woodpecker", f"{GAMES}/woodpecker.py", MINDLESS_IS_BEST),
    *pair("snapshot", f"crisp:{GAMES}/snapshot.js", MINDLESS_IS_BEST),
    # Honest skill
    *pair("road", "gym:benchmarks.known_games.road:Road-v0", MINDLESS_IS_BEST),
)


def faulty_copy(script: Path, folder: Path) -> Path:
    """A crisp game takes no options, so its fault is a constant, which a copy switches on."""
    source, switch = script.read_text(encoding="utf-8"), "const FAULTY = false;"
    if switch not in source:
        raise ValueError(f"{script.name} needs the line `{switch}`.")
    copy = folder / script.name
    copy.write_text(source.replace(switch, "const FAULTY = true;"), encoding="utf-8")
    return copy


def checked(case: Case, first_seed: int) -> Report:
    with TemporaryDirectory() as folder:
        target, options = case.target, case.options
        if target.startswith("crisp:") and options.get("faulty"):
            script = Path(target.removeprefix("crisp:"))
            target, options = f"crisp:{faulty_copy(script, Path(folder))}", {}
        plan = load_plan(target, options=options)
        return check(plan, first_seed=first_seed, jobs=2, browser=False)


def grade_of(case: Case, verdict: str) -> Grade:
    if verdict in case.right_verdicts:
        return "right"
    if verdict == "inconclusive":
        return "inconclusive"
    if verdict == "pass":
        return "false pass"
    return "false alarm" if case.right_verdicts == PASS else "wrong kind of failure"


def report(cases: Sequence[Case] = CASES, sets: int = SETS) -> None:
    print(f"Games with known answers: {len(cases)}. Sets of seeds: {sets}. Processes: 2.")
    print("| Game | First seed | Verdict | Grade | Seconds |")
    grades: Counter[Grade] = Counter()
    times: list[float] = []
    for first_seed in range(0, sets * SEEDS_BETWEEN_SETS, SEEDS_BETWEEN_SETS):
        for case in cases:
            started = perf_counter()
            result = checked(case, first_seed)
            times.append(perf_counter() - started)
            grade = grade_of(case, result.verdict)
            grades[grade] += 1
            cells = (case.name, str(first_seed), result.verdict, grade, f"{times[-1]:.1f}")
            print(f"| {' | '.join(cells)} |", flush=True)
            if grade != "right":
                print(f"  {result.reason}", flush=True)
    print("\n| Grade | Checks |")
    for grade in get_args(Grade):
        print(f"| {grade} | {grades[grade]} |")
    print(f"| in all | {len(times)} |")
    print(f"\nThe median check took {median(times):.1f} s, and the longest {max(times):.1f} s.")


def names_of(case: Case) -> set[str]:
    """A case goes by its own name and by that of its pair."""
    return {case.name, case.name.rpartition("-")[0]}


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.verdicts")
    parser.add_argument("--sets", type=int, default=SETS, metavar="N", help="sets of seeds")
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as road or road-faulty")
    arguments = parser.parse_args()
    if arguments.sets < 1:
        parser.error("--sets must be at least 1.")
    wanted = set(arguments.names)
    known = {name for case in CASES for name in names_of(case)}
    if unknown := wanted - known:
        parser.error(f"No game is called {min(unknown)}. Choose from: {', '.join(sorted(known))}.")
    cases = [case for case in CASES if not wanted or not wanted.isdisjoint(names_of(case))]
    report(cases, arguments.sets)


if __name__ == "__main__":
    main()
