// What the checker asks of an element in the page. The value of this file is an object of functions.
(() => {
  const finishAnimations = () => {
    for (const animation of document.getAnimations()) {
      try { animation.finish(); } catch { animation.cancel(); }
    }
  };

  // Hit testing skips inert and click-through elements, so both are switched off while it looks.
  // It also finds transparent wrappers, which cover nothing.
  const coverOf = (element, box) => {
    const paints = (other) => {
      if (!other.checkVisibility({ opacityProperty: true })) return false;
      const style = getComputedStyle(other);
      const alpha = style.backgroundColor.match(/^rgba.*, ([\d.]+)\)|\/ ([\d.]+)\)/);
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
    return covers.length > 5 ? covers[0] : null;
  };

  const obstacleOf = (element, box) => {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return 'is hidden';
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      return 'is off screen';
    }
    const cover = box.width >= 1 && box.height >= 1 && coverOf(element, box);
    return cover ? `is covered by ${cover.localName}${cover.id && '#' + cover.id}` : null;
  };

  // The text that can be seen, letter by letter: none that is transparent, tiny or cut off.
  const textOf = (element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    let text = '', last = null;
    while (walker.nextNode() && text.length < 400) {
      const node = walker.currentNode, frames = [];
      if (!node.parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      for (let each = node.parentElement; each !== document.body && each; each = each.parentElement) {
        if (getComputedStyle(each).overflow !== 'visible') frames.push(each.getBoundingClientRect());
      }
      for (const { 0: letter, index } of node.data.matchAll(/\S|[\u00a0\u202f]/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + letter.length);
        const box = range.getBoundingClientRect(), x = (box.left + box.right) / 2, y = (box.top + box.bottom) / 2;
        if (box.height < 4 || frames.some((f) => x < f.left || x > f.right || y < f.top || y > f.bottom)) continue;
        const isApart = last && (Math.abs(box.left - last.right) > box.height / 6 || y > last.bottom || y < last.top);
        text += isApart ? ` ${letter}` : letter;
        last = box;
      }
    }
    return text;
  };

  const describe = (selector) => {
    let element;
    try { element = document.querySelector(selector); } catch { return { obstacle: 'is not a valid selector' }; }
    if (!element) return { obstacle: 'is not on the page' };
    finishAnimations();
    const box = element.getBoundingClientRect();
    const parts = [element, ...element.querySelectorAll('*')].slice(0, 500);
    const generated = parts.flatMap((each) => ['::before', '::after'].map((part) => getComputedStyle(each, part).content));
    const quoted = generated.flatMap((each) => each.match(/(?<=^").+(?="$)/) ?? []);
    const sources = [...parts.map((each) => each.getAttribute('src')), ...generated];
    return {
      obstacle: obstacleOf(element, box),
      box: [box.left, box.top, box.right, box.bottom],
      text: element.matches('input') ? element.value : [textOf(element), ...quoted].join(' ').trim(),
      sources: [...new Set(sources.filter((each) => each && !['none', '""'].includes(each)))].sort().join(),
      is_opaque: parts.some((each) => each.matches('canvas, video')),
    };
  };

  const HIDING = {
    all: '[data-hiding] { filter: opacity(0) !important }',
    text: `[data-hiding], [data-hiding] * { -webkit-text-fill-color: transparent !important;
      -webkit-text-stroke: 0 !important; text-shadow: none !important }
      text[data-hiding], tspan[data-hiding], [data-hiding] text { opacity: 0 !important }`,
  };
  const sheet = new CSSStyleSheet();

  // `what` is "all", "text", or nothing to show them again.
  const hide = (selectors, what) => {
    for (const each of selectors) document.querySelector(each).toggleAttribute('data-hiding', Boolean(what));
    sheet.replaceSync(HIDING[what] ?? '');
    document.adoptedStyleSheets = [...document.adoptedStyleSheets.filter((each) => each !== sheet), sheet];
    finishAnimations();
  };

  return { describe: (selectors) => selectors.map(describe), hide };
})()
