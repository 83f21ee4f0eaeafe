"""The step log: what went in, what was refused, what scored and how many entities lived."""

from typing import NamedTuple

from playproof.check.invariants.lifecycle import Lives
from playproof.check.steps import Run
from playproof.core.codec import encode
from playproof.core.messages import Action, Event, Opportunity, Refused, Scored


class LogLine(NamedTuple):
    step: int
    ms: int
    input: str
    accepted: bool
    opportunities: list[str]
    score_change: int
    score: int
    entities: int
    events: str


def in_words(message: Action | Event) -> str:
    if isinstance(message, Refused):
        return f"refused: {message.reason}"
    if isinstance(message, Opportunity):
        return f"{message.id} {message.stage}"
    if isinstance(message, Scored):
        return f"{message.opportunity} scored {message.points:+}"
    name, *_ = (fields := encode(message)).values()
    details = ", ".join(f"{key}={value}" for key, value in fields.items() if key != "type")
    return f"{name}({details})" if details else str(name)


def step_log(run: Run) -> list[LogLine]:
    """Waits in which nothing happened are left out, but for the last."""
    lives, lines = Lives(), []
    score = run.outcome.score - sum(step.points for step in run.steps)
    for step in run.steps:
        for event in step.events:
            lives.follow(step, event)
        score += step.points
        if step.is_input or step.events or step is run.steps[-1]:
            ids = [e.opportunity for e in step.of(Scored)] + [e.id for e in step.of(Opportunity)]
            line = LogLine(
                step=step.number,
                ms=step.end_ms,
                input=in_words(step.action) if step.is_input else "",
                accepted=not step.refused,
                opportunities=list(dict.fromkeys(ids)),
                score_change=step.points,
                score=score,
                entities=len(lives.living),
                events="; ".join(map(in_words, step.events)),
            )
            lines.append(line)
    return lines
