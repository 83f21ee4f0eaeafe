// Shows what `render` gave, in a frame of its own, and scales the part that it draws to fit.
const CHECKERS_PAGE = { width: 800, height: 600 };
const LEAST = { width: 280, height: 160 };
const MARGIN = 20;
const MOST_SCALE = 2.5;
const CLEAR = "rgba(0, 0, 0, 0)";
const stage = document.getElementById("stage");
const opening = document.getElementById("window");
const frame = document.getElementById("screen");
const parser = new DOMParser();
let shown = null;
let head = { html: "", nodes: [] };
let bounds = null;

// An element with a look or a shape of its own counts whole. Of any other, only its contents do.
function boxesIn(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    const range = frame.contentDocument.createRange();
    range.selectNode(node);
    return [{ box: range.getBoundingClientRect(), isLoose: true }];
  }
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const style = frame.contentWindow.getComputedStyle(node);
  if (style.position === "absolute" || style.position === "fixed") {
    return [{ box: { left: 0, top: 0, right: CHECKERS_PAGE.width, bottom: CHECKERS_PAGE.height } }];
  }
  const isWhole = node.matches("svg, img, canvas, progress, meter") || style.position !== "static" ||
    style.backgroundColor !== CLEAR || style.backgroundImage !== "none" || style.borderTopStyle !== "none";
  return isWhole ? [{ box: node.getBoundingClientRect() }] : [...node.childNodes].flatMap(boxesIn);
}

// Within a run the bounds only grow, so that the picture holds still.
function measure() {
  const found = [...frame.contentDocument.body.childNodes].flatMap(boxesIn)
    .filter(({ box }) => box.right > box.left && box.bottom > box.top);
  const margin = found.length > 1 || found.some((each) => each.isLoose) ? MARGIN : 0;
  for (const { box } of found) {
    const old = bounds || box;
    bounds = {
      left: Math.min(old.left, Math.max(box.left, 0) - margin),
      top: Math.min(old.top, Math.max(box.top, 0) - margin),
      right: Math.max(old.right, box.right + margin),
      bottom: Math.max(old.bottom, box.bottom + margin),
    };
  }
  if (bounds && margin) {
    bounds.right = Math.max(bounds.right, bounds.left + LEAST.width);
    bounds.bottom = Math.max(bounds.bottom, bounds.top + LEAST.height);
  }
}

function sizeFrame({ width, height }) {
  Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
}

function fit() {
  if (shown === null) return;
  const { left, top, right, bottom } = bounds || { left: 0, top: 0, right: LEAST.width, bottom: LEAST.height };
  const width = Math.min(right, frame.offsetWidth + MARGIN) - left;
  const height = Math.min(bottom, frame.offsetHeight + MARGIN) - top;
  const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height, MOST_SCALE);
  const { backgroundColor } = frame.contentWindow.getComputedStyle(frame.contentDocument.body);
  Object.assign(opening.style, {
    width: `${Math.floor(width * scale)}px`,
    height: `${Math.floor(height * scale)}px`,
    backgroundColor: backgroundColor === CLEAR ? "" : backgroundColor,
  });
  frame.style.transform = `scale(${scale}) translate(${-left}px, ${-top}px)`;
}

// Morphing, unlike replacing, lets the game's CSS transitions run.
function draw(html) {
  const next = parser.parseFromString(html, "text/html");
  const page = frame.contentDocument;
  if (next.head.innerHTML !== head.html) {
    head.nodes.forEach((node) => node.remove());
    head = { html: next.head.innerHTML, nodes: [...next.head.children] };
    page.head.append(...head.nodes);
  }
  for (const name of ["style", "class"]) page.body.setAttribute(name, next.body.getAttribute(name) || "");
  frame.contentWindow.Idiomorph.morph(page.body, next.body.innerHTML, { morphStyle: "innerHTML" });
  shown = html;
}

export function show(html) {
  if (html === shown) return;
  draw(html);
  measure();
  fit();
}

export function showFirst(html) {
  sizeFrame(CHECKERS_PAGE);
  draw(html);
  const { scrollWidth, scrollHeight } = frame.contentDocument.body;
  sizeFrame({
    width: Math.max(scrollWidth, CHECKERS_PAGE.width),
    height: Math.max(scrollHeight, CHECKERS_PAGE.height),
  });
  bounds = null;
  measure();
  fit();
}

export const isReady = new Promise((resolve) => {
  if (document.readyState === "complete") resolve();
  else addEventListener("load", resolve);
});

new ResizeObserver(fit).observe(stage);
