"""What every screen is held to: axe-core, a visible focus, the keyboard and a security policy."""

from collections import defaultdict
from urllib.parse import urlsplit

from vendoring import MODULES

_AXE = MODULES / "axe-core" / "axe.min.js"
_AUDIT = """async () => {
  const problems = [];
  const name = (element) => element.id || element.className || element.tagName;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert]'));

  // Text that is still fading in has no contrast to speak of.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
  for (const { id, nodes } of violations) {
    for (const { impact, target, failureSummary } of nodes) {
      if (/serious|critical/.test(impact)) problems.push(`${id}: ${target}: ${failureSummary}`);
    }
  }

  if (!document.querySelector('meta[http-equiv=Content-Security-Policy][content*=default-src]')) {
    problems.push('no-policy: the page sets no content security policy');
  }

  // Arrow keys reach the tiles and the village's answers, and E turns its lines and knocks.
  const byKeys = '[role=option], #dialogue, #dialogue ~ #choices *, #knocking';
  for (const each of all(`[data-tap]:not(${byKeys})`)) {
    if (each.tabIndex < 0) problems.push(`no-keyboard: ${name(each)}`);
  }

  const held = document.activeElement, [dialog] = all('[role=dialog], [role=alertdialog]');
  if (dialog && !dialog.contains(held)) problems.push(`focus-outside-dialog: ${name(held)}`);

  // The ring of a hidden file chooser is on its label. Lookalikes are tried once.
  const ring = (each) => getComputedStyle(each.closest('label') ?? each).outline;
  held.blur(); // Leaving a field may redraw the page, so this comes first.
  const stops = all('a[href], button, input, textarea, select, summary, [tabindex]')
    .filter((each) => each.tabIndex >= 0 && !each.disabled);
  const kind = (each) => `${each.parentNode.className} ${each.tagName} ${each.className}`;
  for (const each of new Map(stops.map((each) => [kind(each), each])).values()) {
    const before = ring(each) + getComputedStyle(each).outline;
    each.focus({ preventScroll: true, focusVisible: true });
    const after = [ring(each), getComputedStyle(each).outline];
    if (after.join('') === before || after.every((style) => /none| 0px/.test(style))) {
      problems.push(`focus-unseen: ${name(each)}`);
    }
    each.blur();
  }
  held.focus({ preventScroll: true });
  return problems;
}"""


def problems(page):
    """It runs in a world of its own, where the page's policy and a stopped clock do not apply."""
    devtools = page.context.new_cdp_session(page)
    frame = devtools.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
    world = devtools.send("Page.createIsolatedWorld", {"frameId": frame, "worldName": "access"})

    def run(code):
        where = {"contextId": world["executionContextId"]}
        how = {"awaitPromise": True, "returnByValue": True}
        answer = devtools.send("Runtime.evaluate", {"expression": code, **where, **how})
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    if not run("'axe' in window"):
        run(_AXE.read_text(encoding="utf-8") + ";0")
    page.keyboard.press("Shift")  # Focus rings show only after a key.
    found = run(f"({_AUDIT})()")
    devtools.detach()
    return found


def audit(page):
    found = problems(page)
    assert not found, "\n".join(found)


def focused(page):
    return page.evaluate("document.activeElement.id")


def tab_round(page, key="Tab"):
    """The ids that a key visits until one comes again. Leaving the document shows as ''."""
    visited = []
    while True:
        page.keyboard.press(key)
        if (stop := focused(page)) in visited:
            return visited
        visited.append(stop)


def note_strangers(context, strangers):
    """Add to `strangers` whatever a page asks of an origin other than its own."""
    opened = defaultdict(set)

    def note(request):
        (scheme, host, *_), top = urlsplit(request.url), request.frame.page.main_frame
        if request.is_navigation_request() and not request.frame.parent_frame:
            opened[request.frame].add((scheme, host))
        elif scheme not in ("blob", "data") and (scheme, host) not in opened[top]:
            strangers.append(request.url)

    context.on("request", note)
