"""A rule that the player cannot see is broken: first on the view, then in Chromium."""

import pytest

from examples import parry
from examples.parry import Exhausted, Parry
from playproof.check import Readout, cooldown
from playproof.check.screens.chromium import SETTING
from tests.check.toys import parry_plan, promising, quickly, result

ENERGY = Readout("energy", "#energy", warns_of=Exhausted)


def showing(energy):
    class Variant(Parry):
        def view(self):
            return super().view()._replace(energy=energy(self.energy))

    return Variant


class Blips(Parry):
    def view(self):
        return super().view()._replace(energy=100 if not self.lives else int(self.now_ms == 20))


def parts(game=Parry, readout=ENERGY, browser=False, **plan):
    promise = promising(cooldown(300), readout=readout)
    return result(quickly(parry_plan(game, [promise], **plan), browser=browser)).parts[1:]


@pytest.mark.parametrize(
    ("game", "readout", "cause"),
    [
        (showing(lambda energy: energy if energy < 50 else None), ENERGY, "not persistent"),
        (showing(lambda energy: energy < 30), ENERGY, "came before energy had given warning"),
        (Blips, Readout("energy", "#energy", warns_of="ended", lead_ms=500), "came before"),
        (Parry, Readout("energy", "#energy", warns_of=Exhausted, lead_ms=3_000), "came before"),
        (Parry, Readout("heat", "#heat"), "View has no field 'heat'"),
    ],
)
def test_a_readout_must_always_be_in_the_view_and_move_first(game, readout, cause):
    (on_view,) = parts(game, readout)
    assert on_view.status == "broken" and cause in on_view.detail


def test_a_readout_that_never_moves_is_unverified():
    assert {part.status for part in parts(showing(lambda _: 5), Readout("energy", "#energy"))} == {
        "unverified"
    }


def test_with_no_browser_or_no_screen_a_readout_is_unverified(monkeypatch, tmp_path):
    assert [part.status for part in parts()] == ["held", "unverified"]
    assert "no render function" in parts(browser=True, render=None)[1].detail
    monkeypatch.setenv(SETTING, str(tmp_path / "missing"))
    on_screen = parts(browser=True)[1]
    assert on_screen.status == "unverified" and "there is no browser" in on_screen.detail


def bar(style="", extra="", width=lambda view: view.energy):
    return lambda view: (
        f'<div id="energy" style="width:120px;background:#ddd;{style}">'
        f'<div style="width:{width(view)}px;height:20px;background:blue"></div></div>{extra}'
    )


def sheet(background):
    style = f"position:fixed;inset:0;pointer-events:none;background:{background}"
    return f'<div id="sheet" style="{style}"></div>'


def by_variable(view):
    inner = '<div id="energy"><div style="width:var(--e);height:9px;background:red">'
    return f'<body style="--e:{view.energy}px">{inner}'


@pytest.mark.browser
@pytest.mark.parametrize("render", [parry.render, bar(extra=sheet("transparent")), by_variable])
def test_a_visible_readout_holds_with_its_screenshots(render):
    on_screen = parts(browser=True, render=render)[1]
    assert on_screen.status == "held", on_screen.detail
    one, other = (shot.image for shot in on_screen.screenshots)
    assert one != other and one.startswith(b"\xff\xd8")


@pytest.mark.browser
@pytest.mark.parametrize(
    ("render", "cause"),
    [
        (lambda view: "<p>Nothing</p>", "is not on the page"),
        (bar("display:none"), "is hidden"),
        (bar("margin-top:900px"), "is off screen"),
        (bar(extra=sheet("black")), "is covered by div#sheet"),
        (bar(width=lambda view: 50), "looks the same at"),
        (lambda view: f'<p id="energy" style="color:white">{view.energy}</p>', "paints nothing"),
        (
            lambda view: f'<body style="background:rgb({view.energy},0,0)"><p id="energy">50</p>',
            "looks the same at",
        ),
        (lambda view: bar("display:none" if view.energy > 60 else "")(view), "is hidden"),
    ],
)
def test_a_readout_that_cannot_be_seen_is_broken(render, cause):
    on_screen = parts(browser=True, render=render)[1]
    assert on_screen.status == "broken" and cause in on_screen.detail
    assert on_screen.screenshots and on_screen.finding.recording
