"""Installing, playing with the server stopped, and updates, with a real service worker."""

import threading
from collections import Counter
from functools import cache
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from playproof.core.packs import font_of
from playproof.games.match3.book_pack import file_of
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.own import OwnWord, WordList
from playproof.games.match3.packing import book_levels, textbook
from playproof.games.match3.sentences import sentence_clips
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.ui.parts import files_for
from playproof.hosts.chromium import installed
from playproof.learning.sharing.links import to_route
from playproof.site.build import assemble
from playproof.site.offline import with_offline
from tests.browser.access import audit
from tests.browser.child import Child, Clicks
from tests.browser.flags import FLAGS
from tests.browser.static_host import StaticHost
from tests.released import RELEASED
from tests.soak import SOAK

CLIP, EXTRA = "match3/speech/apple.mp3", "match3/pictures/abacus.svg"
OWN_FLAGS = ["--disable-gpu", *FLAGS]
CACHED = """async () => {
  const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(lists)).flat().map((request) => new URL(request.url).pathname.slice(1));
}"""
NOTE_REGISTRATION = """const register = ServiceWorkerContainer.prototype.register;
ServiceWorkerContainer.prototype.register = function (address) {
  window.wasPlayable ??= document.getElementById("splash").hidden;
  return register.call(this, address);
};"""


@pytest.fixture(scope="module")
def edition():
    """Makes the site as it would be after some work on a clip, a picture and a stylesheet."""
    with patch("playproof.site.build.with_offline", lambda *arguments: arguments):
        site, *rest = assemble()

    @cache
    def make(name):
        marked = {path: site[path] + f"/*{name}*/".encode() for path in (CLIP, "base.css")}
        marked[EXTRA] = site[EXTRA] + f"<!--{name}-->".encode()
        return with_offline(site | marked, *rest)

    return make


@pytest.fixture
def host(edition):
    host = StaticHost()
    host.publish(edition("one"))
    yield host
    host.stop()


@pytest.fixture
def device(chromium):
    with chromium.new_context(
        viewport={"width": 800, "height": 600}, reduced_motion="reduce"
    ) as context:
        yield context


def launch_profile(chromium, folder):
    """Unlike a test's usual private window, it has a disk cache and may install apps."""
    kind = chromium.browser_type
    return kind.launch_persistent_context(
        folder,
        executable_path=next(installed(lambda: kind.executable_path)),
        args=OWN_FLAGS,
        reduced_motion="reduce",
    )


def until(page, flag):
    expect(page.locator(f"html[data-{flag}=true]")).to_be_attached(timeout=90_000)


def visit(device, address):
    child = Child(device.new_page(), hurried=True).open(address)
    until(child.page, "offline")
    return child


def seen_edition(page, path):
    """Which edition's file the page gets, if it gets any."""
    read = "path => fetch(path).then((response) => response.text(), () => '')"
    ending = page.evaluate(read, f"../{path}")[-12:]
    return next((name for name in ("one", "two", "six") if name in ending), None)


def note_failures(page):
    """A growing list of what could not be fetched. What leaving a page cuts off is no failure."""
    failed = []
    page.on("requestfailed", lambda r: r.failure == "net::ERR_ABORTED" or failed.append(r.url))
    return failed


def stop_workers(page):
    """As the browser does after half a minute's quiet."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.soak
def test_one_visit_installs_a_game_that_then_plays_with_the_server_stopped(
    chromium, host, edition, tmp_path
):
    site = edition("one")
    host.publish(site, "class/3/")
    root = f"{host.address}class/3/"
    with launch_profile(chromium, tmp_path) as device:
        device.add_init_script(NOTE_REGISTRATION)
        child = visit(device, f"{root}match3/")
        assert child.page.evaluate("wasPlayable")
        session = device.new_cdp_session(child.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert session.send("Page.getAppId")["appId"] == f"{root}children/"
        sent = Counter(name.removeprefix("class/3/") for name in host.sent)
        assert [name for name, times in sent.items() if times > 1] == []
        assert not [name for name in sent if name.startswith(("poetry", "village", "grownups"))]
        assert not {EXTRA, "fonts/verse.woff2", "fonts/pixel.woff2"} & set(sent)
    host.stop()

    with launch_profile(chromium, tmp_path) as device:
        page = device.new_page()
        failed = note_failures(page)
        child = Child(page, hurried=True)
        page.goto(root)
        expect(page.locator(".match3 [data-kept]")).to_be_visible()
        expect(page.locator(".poetry [data-kept]")).to_be_hidden()
        child.open(f"{root}match3?seed=3").open(f"{root}match3/?seed=3#zoo-2").start()
        assert child.can_play(Clicks(child)) and child.heard()
        assert [url for url in failed if url.startswith("http")] == []
        clips = (clip for clip in child.by_clip if clip.startswith("speech/"))
        names = [*clips, *(f"pictures/{picture}.svg" for picture in child.by_picture)]
        sizes = [len(site[f"match3/{name}"]) for name in names]
        size = "async name => (await (await fetch(name)).blob()).size"
        assert page.evaluate(f"all => Promise.all(all.map({size}))", names) == sizes
        part = "fetch('speech/apple.mp3', {headers: {Range: 'bytes=0-1'}}).then((r) => r.status)"
        assert page.evaluate(part) == 206
        with page.expect_event("requestfailed"):
            assert seen_edition(page, EXTRA) is None
        assert failed[-1] == root + EXTRA  # It was never kept, so this is how a miss would show.
        page.goto(f"{root}poetry/")
        expect(page.locator("h1")).to_have_text("现在连不上网")
        audit(page)
        page.click("text=回到首页")
        expect(page.locator(".game")).to_have_count(2)


@pytest.mark.slow
def test_every_other_page_opens_offline_on_one_copy_of_the_runtime(host, device):
    shown = {"poetry": "text=首页", "village": "#agree", "grownups": "nav"}
    page = device.new_page()
    for name in shown:
        page.goto(f"{host.address}{name}/")
        until(page, "offline")
    assert sum(path.endswith(".wasm") for path in page.evaluate(CACHED)) == 1
    host.stop()
    failed = note_failures(page)
    for name, sign in shown.items():
        page.goto(f"{host.address}{name}/")
        page.locator("#app").locator(sign).first.wait_for(timeout=90_000)
        until(page, "offline")
    assert [url for url in failed if "/wenkai/" not in url] == []
    assert seen_edition(page, CLIP) == "one"


@pytest.mark.soak
def test_a_build_published_mid_level_waits_for_its_end_and_is_never_mixed_in(host, device, edition):
    child = visit(device, f"{host.address}match3/?seed=3#fruit-1")
    page = child.page
    child.start()
    host.publish(edition("two"))
    host.sent.clear()
    come_back(page)
    until(page, "outdated")
    assert len(host.sent) < 10  # Only what changed.
    come_back(page)
    other = visit(device, f"{host.address}licenses/").page
    stop_workers(page)
    assert (seen_edition(page, CLIP), seen_edition(other, CLIP)) == ("one", "two")
    assert (seen_edition(page, EXTRA), seen_edition(other, EXTRA)) == (None, "two")
    assert child.can_play(Clicks(child))

    host.stop()
    if child.phase != "won":
        page.click("[data-tap=pause]")
    with page.expect_event("load"):
        page.locator("[data-tap=home]").last.click()
    until(page, "offline")
    assert seen_edition(page, CLIP) == "two"
    host.start()
    come_back(page)
    child.until(f"({CACHED})().then((all) => all.filter((path) => path == '{CLIP}').length == 1)")
    assert sum(path.startswith("build-") for path in page.evaluate(CACHED)) == 1


def test_an_update_that_the_server_overtakes_leaves_the_old_build_whole(host, device, edition):
    page = visit(device, f"{host.address}licenses/").page
    six = edition("six")
    host.publish(edition("two"))
    host.before = lambda name: name == "base.css" and host.publish(six)
    page.evaluate("delete document.documentElement.dataset.offline")
    come_back(page)
    until(page, "offline")
    assert host.files == six
    host.stop()
    page.reload()
    until(page, "offline")
    assert seen_edition(page, "base.css") == "one"
    host.start()
    page.reload()
    assert seen_edition(page, "base.css") == "six"


def test_a_list_that_came_by_link_on_the_first_visit_plays_offline_even_after_an_update(
    host, device, edition
):
    names = ("anchor", "axe", "bucket", "compass", "magnet", "telescope", "abacus")
    words = tuple(OwnWord(name, name, "工具") for name in names)
    own = WordList("工具", words, ((0, 1, 2, 3, 4, 5), (1, 2, 3, 4, 5, 6)))
    child = visit(device, f"{host.address}match3/#{to_route(own)}")
    page = child.page
    child.until(f"({CACHED})().then((all) => all.includes('{EXTRA}'))")  # Not on its first board.
    host.publish(edition("two"))
    come_back(page)
    until(page, "outdated")
    host.stop()
    failed = note_failures(page)
    with page.expect_event("load"):
        come_back(page)
    page.click("#start", timeout=90_000)
    expect(page.locator(".option").first).to_be_visible()
    assert seen_edition(page, EXTRA) == "two"
    assert [url for url in failed if "/pictures/" in url] == []


def test_a_chosen_book_and_no_other_plays_with_the_server_stopped(host, device):
    page = visit(device, f"{host.address}match3/").page
    assert not [name for name in host.sent if "/packs/" in name or "/drawn-" in name]
    page.click("#other-menu")
    audit(page)
    host.sent.clear()
    page.click("#book-pep2012-4b")
    page.wait_for_selector("#unit-6")
    until(page, "offline")
    book = textbook(books()["pep2012-4b"])
    words = [*book.words.values(), *(each for unit in book.units for each in unit.unplayed)]
    own = (file_of("pep2012-4b"), font_of("pep2012-4b"), *files_for(words))
    sentences = sentence_clips("pep2012-4b-5-2", book_levels()["pep2012-4b-5-2"])
    needed = {f"match3/{path}" for path in (*own, *sentences)}
    assert needed <= set(page.evaluate(CACHED))
    assert {name for name in host.sent if not name.endswith(("/", ".html"))} <= needed
    audit(page)
    host.stop()

    failed = note_failures(page)
    page.goto(host.address)
    for tap in ("a.match3", "#unit-5", ".stop.next", "#start"):
        page.click(tap, timeout=90_000, delay=450)  # A quicker one may be taken for a double tap.
        if tap == "#unit-5":
            audit(page)
    expect(page.locator(".option").first).to_be_visible()
    assert page.evaluate("[...document.fonts].some((e) => e.family + e.status == 'Packloaded')")
    assert [url for url in failed if "/match3/" in url and not url.endswith("/")] == []
    written = next(e.id for e in words if len(meaning_on(e.picture)) > 2)
    level = next(e for unit in book.units for e in unit.levels if written in e.words)
    page.goto(f"{host.address}match3/#{level.id}")
    page.wait_for_selector(".word .written")
    audit(page)
    page.goto(f"{host.address}match3/#pep2012-5a-1")
    expect(page.locator("#awaited h1")).to_have_text("五年级上册没有下载好")
    audit(page)
    host.start()
    page.click("#retry")
    expect(page.locator("#road h1")).to_contain_text("五年级上册")


def test_a_level_s_sentences_are_kept_once_it_is_opened_and_until_then_words_stand_in(host, device):
    def first_order(level):
        child.page.goto("about:blank")
        child.open(f"{host.address}match3/#{level}")
        child.take_turn(child.start(), Clicks(child))
        assert child.wait() == "ready"
        return child.until("heard[2]")

    child = visit(device, f"{host.address}match3/")
    assert not [name for name in host.sent if "/sentences/" in name]
    child.page.goto(f"{host.address}match3/#farm-3")
    kept = f"({CACHED})().then((all) => all.filter((e) => e.includes('/sentences/')).length)"
    child.until(f"{kept}.then((count) => count === 6)")
    host.stop()
    assert first_order("farm-3").startswith("sentences/farm-3/")
    assert first_order("sea-3").startswith("speech/")
    assert child.can_play(Clicks(child)) and child.page.locator(".glow").count() == 0


def test_a_server_that_never_answers_does_not_keep_the_page_shut(host, device):
    page = visit(device, f"{host.address}licenses/").page
    released = threading.Event()
    host.before = lambda name: released.wait()
    try:
        page.reload()
        assert seen_edition(page, "base.css") == "one"
    finally:
        released.set()


def test_a_site_inside_another_keeps_its_own_files(host, device, edition):
    host.publish(edition("two"), "inner/")
    outer, inner = (visit(device, f"{host.address}{at}licenses/").page for at in ("", "inner/"))
    host.stop()
    for page, name in ((outer, "one"), (inner, "two")):
        page.reload()
        assert seen_edition(page, "base.css") == name


@pytest.mark.soak
@pytest.mark.skipif(not SOAK, reason="only in scripts/soak")
def test_a_replay_shows_where_the_games_are_installed_and_is_not_kept(host, device, serving):
    child = visit(device, f"{host.address}match3/")
    host.stop()
    with serving("replay", RELEASED, "--watch", "--port", host.port) as address:
        child.page.goto("about:blank")
        child.open(address).start()
        assert child.page.get_attribute("body", "data-replay")
        assert seen_edition(child.page, CLIP) is None
    child.open(f"{host.address}match3/")
    assert child.page.get_attribute("body", "data-replay") is None
    assert seen_edition(child.page, CLIP) == "one"


@pytest.mark.soak
def test_over_plain_http_on_a_classroom_network_a_level_is_played_and_saved(chromium, site):
    rule = "--host-resolver-rules=MAP classroom.test 127.0.0.1"
    kind = chromium.browser_type
    with kind.launch(
        executable_path=next(installed(lambda: kind.executable_path)),
        args=[*OWN_FLAGS, rule, "--no-proxy-server"],
    ) as browser:
        page, errors = browser.new_page(reduced_motion="reduce"), []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda m: m.type != "error" or errors.append(m.text))
        root = site.replace("127.0.0.1", "classroom.test")
        child = Child(page, hurried=True).open(f"{root}match3/?seed=3#fruit-1")
        assert page.evaluate("!isSecureContext && !navigator.serviceWorker && !crypto.subtle")
        child.start()
        assert child.can_play(Clicks(child))
        journal = page.evaluate("localStorage['playproof:/:child-1.match3.journal']")
        assert '"answers":{"pear":[1,0]' in journal  # Recalled once, and never missed.
        for name in ("poetry/", "grownups/", ""):
            child.open(root + name)
        assert errors == []
