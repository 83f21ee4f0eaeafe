"""The report for a CI server: a test case for each invariant, and one for the verdict."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from playproof.check.judge.result import Result
from playproof.check.reports.reproducing import how_to_reproduce
from playproof.check.reports.wording import method_of, printable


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
    game = printable(report.game)
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=game)
    cases: list[tuple[str, ...]] = [
        (each.id, each.id, each.status, each.detail) for each in report.invariants
    ]
    cases.append(("verdict", report.verdict, report.verdict, report.reason))
    for name, about, status, detail in cases:
        case = SubElement(suite, "testcase", classname=f"playproof.{game}", name=name)
        if status not in ("held", "pass"):
            # An unverified promise is skipped, but it makes the verdict's case fail.
            tag = "skipped" if status == "unverified" else "failure"
            fault = SubElement(case, tag, message=printable(f"{status}: {detail}"))
            fault.text = explanation(report, about)
    notes = map(printable, [method_of(report), *report.warnings])
    SubElement(suite, "system-out").text = "\n".join(notes)
    counted = {"tests": "testcase", "failures": "failure", "skipped": "skipped", "errors": "error"}
    for attribute, tag in counted.items():
        suite.set(attribute, str(len(list(suite.iter(tag)))))
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))
