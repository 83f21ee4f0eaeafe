"""A rule that the player cannot see is broken: first on the view, then in Chromium."""

import pytest

from examples.parry import Exhausted, Parry
from playproof.check import Readout, cooldown
from playproof.hosts.chromium import SETTING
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


class Cooling(Parry):
    """Its view tells how long the cooldown has left, in the place of the combo."""

    shown_ms = 300

    def view(self):
        return super().view()._replace(combo=max(self.shown_ms - self.now_ms + self.pressed_at, 0))


@pytest.mark.parametrize(("real_ms", "status"), [(300, "held"), (500, "broken")])
def test_a_cooldowns_readout_may_not_say_ready_while_the_game_refuses(real_ms, status):
    def objection(game, button):
        """One reason for both, so that only the energy's readout can excuse a refusal."""
        return Parry.objection(game, button) and "not now"

    game = type("Game", (Cooling,), {"cooldown_ms": real_ms, "objection": objection})
    on_view = parts(game, [Readout("combo", "#combo"), ENERGY])[0]
    assert on_view.status == status and ("was ready" in on_view.detail) == (status == "broken")


def bar(width, style="", colour="blue", track="#bbb"):
    fill = f'<div style="width:{width}px;height:14px;background:{colour}"></div>'
    return f'<div id="ID" style="width:100px;background:{track};{style}">{fill}</div>'


def text(words, style=""):
    return f'<span id="ID" style="font:14px sans-serif;{style}">{words}</span>'


def over(colour):
    style = f"position:absolute;inset:0;pointer-events:none;background:{colour}"
    return f'<div id="sheet" style="{style}"></div>'


def behind(view):
    return over(f"rgb(255,{155 + view.energy},200);z-index:-1")


def needle(view):
    turn = f'transform="rotate({view.energy * 3} 20 20)"'
    face = '<circle cx="20" cy="20" r="19" fill="#ccc"/>'
    line = f'<path d="M20 20V2" stroke="red" stroke-width="2" {turn}/>'
    return f'<svg id="ID" width="40" height="40">{face}{line}</svg>'


class Remembering(Parry):
    """Its view has the energy of 100 ms ago and of 600 ms ago, in the place of the meteors."""

    past = ()

    def tick(self):
        super().tick()
        self.past = (*self.past[-29:], self.energy)

    def view(self):
        past = (100,) * 30 + self.past
        return super().view()._replace(outgoing=(past[-5], past[-30]))


HONEST = {
    "bar": lambda v: bar(v.energy) + over("transparent"),
    "bare bar": lambda v: (
        f'<div id="ID" style="width:{v.energy}px;height:9px;background:red"></div>'
    ),
    "three segments": lambda v: bar(33 * -(-v.energy // 34)),
    "red when low": lambda v: bar(v.energy, colour="red" if v.energy < 40 else "green"),
    "blue when shielded": lambda v: bar(v.energy, colour="blue" if v.shielded else "green"),
    "a little late": lambda v: bar(v.outgoing[0]),
    "needle": needle,
    "fading in": lambda v: (
        "<style>@keyframes in { 0%, 99% { opacity: 0 } }</style>"
        + bar(v.energy, "animation:in 60s")
    ),
    "boxed digits": lambda v: text(" ".join(f"{v.energy:03}")),
    "hue": lambda v: bar(100, colour=f"hsl({v.energy * 1.2},90%,50%)"),
    "pushed about": lambda v: (
        f"{'♥' * v.lives} " + text("#" * (v.energy // 12) + "-" * (8 - v.energy // 12))
    ),
    "number": lambda v: text(f"energy {v.energy} of 100"),
    "share": lambda v: text(f"{v.energy / 100:.0%}" if v.energy else "empty"),
}
FAULTY = {
    "absent": (lambda v: "Nothing", "is not on the page"),
    "hidden": (lambda v: bar(v.energy, "display:none"), "is hidden"),
    "off screen": (lambda v: bar(v.energy, "margin-top:900px"), "is off screen"),
    "covered": (lambda v: bar(v.energy) + over("black"), "is covered by div#sheet"),
    "hidden when high": (
        lambda v: bar(v.energy, "display:none" if v.energy > 60 else ""),
        "hidden",
    ),
    "hidden when low": (lambda v: bar(v.energy, f"opacity:{int(v.energy > 20)}"), "is hidden"),
    "hidden when shielded": (lambda v: bar(v.energy, f"opacity:{int(not v.shielded)}"), "hidden"),
    "frozen": (lambda v: bar(50), "looks the same at"),
    "frozen before a backdrop": (lambda v: behind(v) + text(50), "looks the same at"),
    "too slight": (lambda v: bar(50 + v.energy // 50), "hardly changes"),
    "as its track": (lambda v: bar(v.energy, colour="#b4b4b4"), "looks the same at"),
    "as its background": (lambda v: text(v.energy, "color:#fafafa"), "paints nothing"),
    "pale when low": (
        lambda v: text(v.energy, "" if v.energy > 30 else "color:white"),
        "paints nothing",
    ),
    "another value": (lambda v: bar(v.energy * 0.7 + 10 * v.lives), "follows something else"),
    "late": (lambda v: bar(v.outgoing[1]), "lags"),
    "late number": (lambda v: text(v.outgoing[1]), "when the value is"),
    "scrambled": (lambda v: bar(v.energy * 7 % 101), "does not move one way"),
    "empty too soon": (lambda v: bar(v.energy if v.energy > 30 else 0), "stays the same from"),
    "stuck label": (
        lambda v: f'<div id="ID">100/100{bar(v.energy).replace("ID", "x")}</div>',
        "says",
    ),
    "hidden truth": (
        lambda v: text(f'{v.energy // 2} <i style="opacity:0">{v.energy}</i>'),
        "says",
    ),
    "half the share": (lambda v: text(f"{v.energy // 2}%"), "when the value is"),
    "off by one": (lambda v: text(v.energy + 1), "when the value is"),
}


@pytest.fixture(scope="module")
def sightings():
    """One check looks at all of the gauges, each in its own place on one page."""
    gauges = {**HONEST, **{name: draw for name, (draw, _) in FAULTY.items()}}

    def render(view):
        cell = '<div style="position:relative;float:left;width:150px;height:60px">{}</div>'
        drawn = (draw(view).replace("ID", f"g{n}") for n, draw in enumerate(gauges.values()))
        return "".join(map(cell.format, drawn))

    readouts = [Readout("energy", f"#g{n}") for n in range(len(gauges))]
    on_screen = parts(Remembering, readouts, browser=True, render=render)[1::2]
    return dict(zip(gauges, on_screen, strict=True))


@pytest.mark.browser
@pytest.mark.parametrize("name", HONEST)
def test_an_honest_gauge_holds_with_its_screenshots(sightings, name):
    assert sightings[name].status == "held", sightings[name].detail
    one, other = (shot.image for shot in sightings[name].screenshots)
    assert one != other and one.startswith(b"\xff\xd8")


@pytest.mark.browser
@pytest.mark.parametrize("name", FAULTY)
def test_a_gauge_that_cannot_be_seen_or_believed_is_broken(sightings, name):
    assert sightings[name].status == "broken" and FAULTY[name][1] in sightings[name].detail
    assert sightings[name].screenshots and sightings[name].finding.recording


@pytest.mark.browser
def test_a_coarse_gauge_must_have_moved_by_the_time_that_a_warning_is_due():
    def render(view):
        return bar(view.energy).replace("ID", "fine") + bar(33 * -(-view.energy // 34)).replace(
            "ID", "coarse"
        )

    readouts = [
        Readout("energy", f"#{n}", warns_of=Exhausted, lead_ms=500) for n in ("fine", "coarse")
    ]
    fine, coarse = parts(Parry, readouts, browser=True, render=render)[1::2]
    assert (fine.status, coarse.status) == ("held", "broken") and "no warning" in coarse.detail


@pytest.mark.browser
def test_a_count_or_a_state_needs_the_right_look_for_each_value():
    def mood(view):
        return ("dead", "danger", "wary", "calm")[view.lives]

    gauges = [
        ("lives", lambda v: text("♥" * v.lives + "♡" * (3 - v.lives)), "held"),
        ("lives", lambda v: text("♥" * (v.lives + 1)), "broken"),
        (mood, lambda v: text(mood(v)), "held"),
        (mood, lambda v: text(mood(v), "color:white" if v.lives == 1 else ""), "broken"),
        (mood, lambda v: text(mood(v).replace("danger", "calm")), "unverified"),
        ("shielded", lambda v: text("x2" if v.shielded else "x1"), "held"),
    ]

    def render(view):
        return "<br>".join(each[1](view).replace("ID", f"g{n}") for n, each in enumerate(gauges))

    readouts = [Readout(each[0], f"#g{n}") for n, each in enumerate(gauges)]
    on_screen = parts(Parry, readouts, browser=True, render=render)[1::2]
    assert [part.status for part in on_screen] == [each[2] for each in gauges]
