"""How many small changes to the rules of `examples/parry.py` its promises catch."""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple, get_args

from playproof import InputError
from playproof.check import Report, check, load_plan

EXAMPLE = Path(__file__).parent.parent / "examples" / "parry.py"
SEEDS, MAX_STEPS, GENERATIONS = 5, 400, 0

Outcome = Literal[
    "caught by a declared promise", "caught by the verdict", "caught by an error", "survived"
]

# A comparison has its boundary moved, and is also negated.
SWAPS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mod: (ast.FloorDiv,),
    ast.And: (ast.Or,),
}

# Each key says why its survivors break no promise's words. These reasons are model-checked.
HARMLESS: dict[str, tuple[str, ...]] = {
    "The game plays the same, and only an id or the moment of an event differs.": (
        "cooldown_ms, pulse_ms, shield_after_ms = (300, 61, 200)",
        "__init__: self.launched, self.launch_at = (1, 0)",
        "__init__: self.launched, self.launch_at = (0, 1)",
        "spend: if self.energy >= self.pulse_cost >= self.energy - energy",
        "launch: self.launched -= 1",
        "launch: self.launched += 2",
        "move: if meteor.distance == RING or not meteor.parried",
        "move: if meteor.distance != RING and (not meteor.parried)",
        "move: elif meteor.distance <= 1",
    ),
    "A press is harder to make or to time, and timing still beats mashing.": (
        "cooldown_ms, pulse_ms, shield_after_ms = (301, 60, 200)",
        "pulse_cost, shield_drain = (31, 1)",
        "pulsing: return self.now_ms - self.pressed_at < self.pulse_ms",
        "objection: if self.now_ms - self.pressed_at <= self.cooldown_ms",
        "objection: return 'out of energy' if self.energy <= self.pulse_cost else None",
        "can_parry: return meteor.distance < RING and (not meteor.parried)",
    ),
    "The game opens with a shield or a pulse, which is over before a meteor is near.": (
        "__init__: self.pressed_at = self.cooldown_ms",
        "__init__: self.shielded = True",
    ),
    "The shield rises or runs out at another moment, but it is safe, earns nothing and runs out.": (
        "cooldown_ms, pulse_ms, shield_after_ms = (300, 60, 201)",
        "pulse_cost, shield_drain = (30, 2)",
        "tick: holding = bool(self.held) and self.now_ms - self.pressed_at > self.shield_after_ms",
        "tick: self.shielded = holding and self.energy >= 0",
        "tick: self.shielded = holding and self.energy > 1",
    ),
    "Energy is more or less plentiful, but mashing still loses and a held shield still runs out.": (
        "__init__: self.energy, self.combo, self.lives = (101, 1, 3)",
        "tick: elif not self.held and self.now_ms // 100 == 0",
        "tick: elif not self.held and self.now_ms % 101 == 0",
        "tick: elif not self.held and self.now_ms % 100 != 0",
        "tick: elif not self.held and self.now_ms % 100 == 1",
        "tick: drop self.energy = min(100, self.energy + 1)",
        "tick: self.energy = min(101, self.energy + 1)",
        "tick: self.energy = min(100, self.energy - 1)",
        "tick: self.energy = min(100, self.energy + 2)",
        "tick: self.energy = min(100, self.energy + 0)",
        "parry: drop self.energy = min(100, self.energy + self.pulse_cost)",
        "parry: self.energy = max(100, self.energy + self.pulse_cost)",
        "parry: self.energy = min(101, self.energy + self.pulse_cost)",
        "parry: self.energy = min(100, self.energy - self.pulse_cost)",
    ),
    "The combo grows faster or lasts longer, but only a parry builds it.": (
        "parry: self.combo = max(self.combo + 1, 3)",
        "parry: self.combo = min(self.combo + 2, 3)",
        "parry: self.combo = min(self.combo + 1, 4)",
        "crash: drop self.combo = 1",
    ),
    "No promise says how many crashes end the game, and mashing and hiding still end it.": (
        "__init__: self.energy, self.combo, self.lives = (100, 1, 4)",
        "crash: if self.lives",
    ),
    "The gaps between meteors change a little, and none is under 600 ms.": (
        "tick: if self.now_ms > self.launch_at",
        "next_gap: return self.rng.randrange(601, 1400, 20)",
        "next_gap: return self.rng.randrange(600, 1401, 20)",
        "next_gap: return self.rng.randrange(600, 1400, 21)",
    ),
    "A spent meteor is removed one tick sooner or later.": (
        "move: elif meteor.distance < 0",
        "move: elif meteor.distance >= FAR",
    ),
}


class Mutant(NamedTuple):
    name: str
    source: str


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """What may stand in the place of this one node."""
    yield from (other() for other in SWAPS.get(type(node), ()))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value + 1)
            if value != 0:
                yield ast.Constant(0)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Name("min"):
            yield ast.Name("max")
        case ast.Assign() | ast.AugAssign() | ast.Expr():
            yield ast.Pass()


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """Copies of this tree, each with one change."""

    def with_field(field: str, value: object) -> ast.AST:
        changed = copy(node)
        setattr(changed, field, value)
        return changed

    yield from replacements(node)
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            yield from (with_field(field, each) for each in variants(value))
        elif isinstance(value, list):
            for at, child in enumerate(value):
                for each in variants(child):
                    yield with_field(field, [*value[:at], each, *value[at + 1 :]])


def mutants(source: str) -> Iterator[Mutant]:
    """Each is named by its method and its changed line, so an edit elsewhere keeps the name."""
    tree = ast.parse(source)
    rules: list[tuple[list[Any], int]] = []
    for at, node in enumerate(tree.body):
        match node:
            case ast.Assign([ast.Tuple()]):
                rules.append((tree.body, at))
            case ast.ClassDef("Parry", body=members):
                rules += [(members, index) for index in range(len(members))]
    seen: Counter[str] = Counter()
    for body, at in rules:
        original = body[at]
        for changed in variants(original):
            lines = (ast.unparse(each).splitlines() for each in (original, changed))
            old, new = next((a.strip(), b.strip()) for a, b in zip(*lines, strict=True) if a != b)
            change = (f"drop {old}" if new == "pass" else new).rstrip(":")
            name = f"{original.name}: {change}" if hasattr(original, "name") else change
            seen[name] += 1
            body[at] = changed
            yield Mutant(name if seen[name] == 1 else f"{name} #{seen[name]}", ast.unparse(tree))
            body[at] = original


def checked(source: str) -> Report:
    with TemporaryDirectory() as folder:
        path = Path(folder, EXAMPLE.name)
        path.write_text(source, encoding="utf-8")
        plan = load_plan(path)
        return check(plan, seeds=SEEDS, max_steps=MAX_STEPS, generations=GENERATIONS, browser=False)


def unverified(report: Report) -> set[tuple[str, str]]:
    parts = ((each.id, part) for each in report.invariants for part in each.parts)
    return {(promise, part.what) for promise, part in parts if part.status == "unverified"}


def outcome_of(mutant: Mutant, control: Report) -> Outcome:
    """With no browser even the control is `inconclusive`, so only a further doubt is a catch."""
    try:
        result = checked(mutant.source)
    except InputError:
        return "caught by an error"
    if any(each.declared and each.status == "broken" for each in result.invariants):
        return "caught by a declared promise"
    if result.reason != control.reason or unverified(result) - unverified(control):
        return "caught by the verdict"
    return "survived"


def report() -> None:
    source = EXAMPLE.read_text(encoding="utf-8")
    control = checked(ast.unparse(ast.parse(source)))
    if control.findings or control.warnings:
        sys.exit(f"The unchanged game is not clean at this size: {control.reason}")
    print(
        f"Mutants of Parry's rules, each checked on {SEEDS} seeds of {MAX_STEPS} steps, with "
        f"{GENERATIONS} generations of search and no browser. The unchanged game is clean."
    )
    outcomes = {each.name: outcome_of(each, control) for each in mutants(source)}
    counts = Counter(outcomes.values())
    print("| Outcome | Mutants |")
    for outcome in get_args(Outcome):
        print(f"| {outcome} | {counts[outcome]} |")
    print(f"| in all | {len(outcomes)} |")

    survivors = [name for name, outcome in outcomes.items() if outcome == "survived"]
    explained = {name for names in HARMLESS.values() for name in names}
    groups = {
        reason: [name for name in names if name in survivors] for reason, names in HARMLESS.items()
    }
    groups["Explained, but no longer survivors."] = sorted(explained - set(survivors))
    unexplained = [name for name in survivors if name not in explained]
    groups["UNEXPLAINED. Strengthen a promise, or give the reason in HARMLESS."] = unexplained
    for heading, names in groups.items():
        if names:
            print(f"\n{heading}", *names, sep="\n  ")
    print(f"\n{len(unexplained)} of {len(survivors)} survivors are unexplained.")
