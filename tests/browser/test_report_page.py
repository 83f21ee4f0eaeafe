"""The checker's HTML report, in a browser."""

from playwright.sync_api import expect

from tests.check.toys import beat_plan, quickly


def test_the_deciding_runs_play_side_by_side(chromium, tmp_path):
    quickly(beat_plan(), report=tmp_path)
    page = chromium.new_page()
    page.goto((tmp_path / "report.html").as_uri())
    cinema = page.frame_locator(".cinema")
    expect(cinema.locator("figure")).to_have_count(2)
    strip = cinema.locator(".strip").last
    cinema.locator("#at0").check()
    first = strip.bounding_box()["x"]
    cinema.get_by_text("▶ Play").click()
    expect(cinema.get_by_text("Playing", exact=True)).to_be_visible()
    page.wait_for_timeout(500)
    assert strip.bounding_box()["x"] < first and "button" in strip.text_content()
    page.close()
