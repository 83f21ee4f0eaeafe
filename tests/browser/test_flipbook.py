from playproof.check import load_plan
from tests.browser.access import audit
from tests.check.toys import EXAMPLE, quickly


def test_a_finding_can_be_watched_and_a_games_script_does_not_run(new_child, serving, tmp_path):
    source = EXAMPLE.read_text(encoding="utf-8").replace(
        "RING and not meteor.parried\n\n", "RING\n\n"
    )
    source = source.replace("</svg>", "</svg><img src=x alt='' onerror='window.ran=1'>")
    (tmp_path / "game.py").write_text(source, encoding="utf-8")
    report = quickly(load_plan(tmp_path / "game.py"))
    report.write(tmp_path / "out")
    finding = next(each for each in report.findings if each.about == "once-a-meteor")
    with serving("replay", finding.file, "--watch", "--port", 0) as address:
        page = new_child(hurried=False, expect_errors=True).page
        page.goto(address)
        page.get_by_role("button", name="Play").wait_for()
        assert "scored again" in page.inner_text(".finding")
        assert page.text_content("#score") == str(finding.log[-1].score)
        page.fill("#position", "0")
        assert page.text_content("#score") == "0" and page.evaluate("window.ran") is None
        audit(page)
    page.goto((tmp_path / "out/report.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    page.set_viewport_size({"width": 375, "height": 667})
    audit(page)
