"""Whether an element can really be seen."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Page

# Hit testing skips inert and click-through elements, so both are switched off while it looks.
# It also finds transparent wrappers, which cover nothing.
_OBSTACLE = """(selector) => {
  let element;
  try { element = document.querySelector(selector); } catch { return 'is not a valid selector'; }
  if (!element) return 'is not on the page';
  for (const animation of document.getAnimations()) {
    try { animation.finish(); } catch { animation.cancel(); }
  }
  const strictly = { opacityProperty: true, visibilityProperty: true };
  if (!element.checkVisibility(strictly)) return 'is hidden';
  const box = element.getBoundingClientRect();
  if (box.width < 2 || box.height < 2) return 'has no size';
  if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
    return 'is off screen';
  }
  const paints = (other) => {
    if (!other.checkVisibility({ opacityProperty: true })) return false;
    const style = getComputedStyle(other);
    const alpha = style.backgroundColor.match(/^rgba.*, ([\\d.]+)\\)|\\/ ([\\d.]+)\\)/);
    const solid = alpha ? Number(alpha[1] ?? alpha[2]) : 1;
    return solid * style.opacity >= 0.5 || style.backgroundImage !== 'none'
      || other.matches('img, canvas, video, svg *');
  };
  const inert = [...document.querySelectorAll('[inert]')];
  const sheet = document.head.appendChild(document.createElement('style'));
  sheet.textContent = '* { pointer-events: auto !important }';
  inert.forEach((each) => { each.inert = false; });
  const covers = [];
  for (const x of [0.1, 0.3, 0.5, 0.7, 0.9]) for (const y of [0.25, 0.5, 0.75]) {
    const stack = document.elementsFromPoint(box.left + x * box.width, box.top + y * box.height);
    const ours = stack.findIndex((each) => element.contains(each) || each.contains(element));
    covers.push(...stack.slice(0, ours).filter(paints).slice(0, 1));
  }
  inert.forEach((each) => { each.inert = true; });
  sheet.remove();
  if (covers.length <= 5) return null;
  return `is covered by ${covers[0].localName}${covers[0].id && '#' + covers[0].id}`;
}"""
# What the element itself contributes, so that a moving backdrop does not pass for a change.
_MARKUP = """(element) => element.outerHTML + [element, ...element.querySelectorAll('*')]
  .slice(0, 200).flatMap((each) => [null, '::before', '::after'].map((part) => {
    const style = getComputedStyle(each, part);
    return [...style].filter((name) => !name.startsWith('--'))
      .map((name) => style.getPropertyValue(name));
  })).join()"""
_HIDE = "(element, hidden) => { element.style.filter = hidden ? 'opacity(0)' : ''; }"


def obstacle(page: "Page", selector: str) -> str | None:
    """What keeps the player from seeing the element, such as "is off screen"."""
    found: str | None = page.evaluate(_OBSTACLE, selector)
    return found


def appearance(page: "Page", selector: str) -> tuple[bytes, str | None]:
    """Its pixels and its markup. A canvas's markup says nothing of what it shows."""
    element = page.locator(f"css={selector}").first
    markup = element.evaluate(_MARKUP)
    return page.screenshot(clip=element.bounding_box()), None if "<canvas" in markup else markup


def is_painted(page: "Page", selector: str) -> bool:
    """Whether taking the element away changes any pixel."""
    element = page.locator(f"css={selector}").first
    clip = element.bounding_box()
    pixels = page.screenshot(clip=clip)
    element.evaluate(_HIDE, True)
    without = page.screenshot(clip=clip)
    element.evaluate(_HIDE, False)
    return pixels != without
