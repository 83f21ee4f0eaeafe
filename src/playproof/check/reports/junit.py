"""The report for a CI server: a test case for each invariant, and one for the verdict."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from playproof.check.judge.result import Result
from playproof.check.reports.reproducing import how_to_reproduce
from playproof.check.reports.wording import method_of, printable


class _Case(NamedTuple):
    name: str
    status: str
    detail: str
    text: str = ""


def explanation(report: Result, about: str) -> str:
    """Every finding on one invariant, or on the verdict, as plain text."""
    return "\n".join(
        printable(line)
        for finding in report.findings
        if finding.about == about
        for line in (
            f"{finding.what}.",
            f"Reproduce: {how_to_reproduce(report, finding)}",
            f"Mend with {finding.advice}",
        )
    )


def as_junit(report: Result) -> bytes:
    cases = [
        _Case(each.id, each.status, each.detail, explanation(report, each.id))
        for each in report.invariants
    ]
    cases.append(
        _Case("verdict", report.verdict, report.reason, explanation(report, report.verdict))
    )
    return _suite(printable(report.game), cases, [method_of(report), *report.warnings])


def errors_as_junit(errors: Mapping[str, str]) -> bytes:
    return _suite("errors", [_Case(printable(name), "error", why) for name, why in errors.items()])


def _suite(game: str, cases: Sequence[_Case], notes: Sequence[str] = ()) -> bytes:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=game)
    for name, status, detail, text in cases:
        case = SubElement(suite, "testcase", classname=f"playproof.{game}", name=name)
        if status not in ("held", "pass"):
            # An unverified promise is skipped, but it makes the verdict's case fail.
            tag = {"unverified": "skipped", "error": "error"}.get(status, "failure")
            SubElement(case, tag, message=printable(f"{status}: {detail}")).text = text
    SubElement(suite, "system-out").text = "\n".join(map(printable, notes))
    counted = {"tests": "testcase", "failures": "failure", "skipped": "skipped", "errors": "error"}
    for attribute, tag in counted.items():
        suite.set(attribute, str(len(list(suite.iter(tag)))))
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))
