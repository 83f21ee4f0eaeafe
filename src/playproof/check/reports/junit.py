"""The report for a CI server: a test case for each invariant, and one for the verdict."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from playproof.check.reports.text import method_of, printable
from playproof.check.reproducing import how_to_reproduce
from playproof.check.results import Report


def explanation(report: Report, about: str) -> str:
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


def as_junit(report: Report) -> bytes:
    game = printable(report.game)
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=game)
    cases = [(each.id, each.id, each.status, each.detail) for each in report.invariants]
    for name, about, status, detail in (
        *cases,
        ("verdict", report.verdict, report.verdict, report.reason),
    ):
        case = SubElement(suite, "testcase", classname=f"playproof.{game}", name=name)
        if status not in ("held", "pass"):
            # An unverified promise is skipped, but it makes the verdict's case fail.
            tag = "skipped" if status == "unverified" else "failure"
            SubElement(case, tag, message=printable(f"{status}: {detail}")).text = explanation(
                report, about
            )
    SubElement(suite, "system-out").text = "\n".join(
        map(printable, [method_of(report), *report.warnings])
    )
    for attribute, tag in (
        ("tests", "testcase"),
        ("failures", "failure"),
        ("skipped", "skipped"),
        ("errors", "error"),
    ):
        suite.set(attribute, str(len(list(suite.iter(tag)))))
    indent(root)
    written: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return written
