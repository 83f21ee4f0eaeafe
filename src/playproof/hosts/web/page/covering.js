// Whether a thing is hidden by what lies over it. If the fair player saw through a lid, a game of pure chance would pass.
const SOLID = 0.95; // The opacity through which nothing can be made out.
const MOST_COLOURS = 5000, MOST_MASKS = 500; // A picture that comes as a blob has a new address in every run.
const LEAST_STOP = Symbol(); // On a gradient, the opacity of its faintest colour.
const scratch = new OffscreenCanvas(1, 1).getContext("2d"), opacities = new Map(), masks = new Map();

function opacityOf(style) {
  if (typeof style !== "string") return style?.[LEAST_STOP] ?? 0.5; // A pattern is seen, and seen through.
  if (!opacities.has(style)) {
    if (opacities.size > MOST_COLOURS) opacities.clear();
    scratch.fillStyle = "black";
    scratch.fillStyle = style; // It is given back in one of a few spellings.
    opacities.set(style, Number(scratch.fillStyle.match(/(?:^rgba.*,|\/) ([\d.e-]+)\)$/)?.[1] ?? 1));
  }
  return opacities.get(style);
}

const isBlank = (style) => typeof style === "string" && opacityOf(style) === 0;

function noteAStop(_, colour) {
  this[LEAST_STOP] = Math.min(this[LEAST_STOP] ?? 1, opacityOf(String(colour)));
}

// The part of a sprite that is on a screen of this size.
const boxOf = ([, , width, height, x, y], across, down) => ({
  left: Math.max(x - width / 2, 0), right: Math.min(x + width / 2, across), top: Math.max(y - height / 2, 0), bottom: Math.min(y + height / 2, down),
});
const liesWithin = (box, lid) => box.left >= lid.left - 0.5 && box.right <= lid.right + 0.5 && box.top >= lid.top - 0.5 && box.bottom <= lid.bottom + 0.5;

// A thing is hidden if its middle and the middles of its sides are, so a round lid hides a round thing.
function isHiddenBy(hides, { left, right, top, bottom }) {
  const x = (left + right) / 2, y = (top + bottom) / 2, across = Math.max(right - x - 1, 0), down = Math.max(bottom - y - 1, 0);
  return hides(x, y) && hides(x - across, y) && hides(x + across, y) && hides(x, y - down) && hides(x, y + down);
}

// A picture's pixels, or null if they cannot be read, as those of an SVG with a foreignObject cannot.
function maskOf(image) {
  if (!masks.has(image.src)) {
    if (masks.size > MOST_MASKS) masks.clear();
    const size = [image.naturalWidth, image.naturalHeight], copy = new OffscreenCanvas(...size).getContext("2d");
    try {
      copy.drawImage(image, 0, 0);
      masks.set(image.src, copy.getImageData(0, 0, ...size));
    } catch {
      masks.set(image.src, null);
    }
  }
  return masks.get(image.src);
}

// Each of these two makes a test of whether a spot is painted over.
function insideOf(strokes, rule) {
  const path = new Path2D();
  for (const [name, args] of strokes) path[name](...args);
  return (x, y) => scratch.isPointInPath(path, x, y, rule);
}

function solidPartOf(image, [left, top, width, height], part = []) {
  const mask = maskOf(image);
  if (!mask) return () => true;
  const [fromX = 0, fromY = 0, across = mask.width, down = mask.height] = part;
  return (x, y) => {
    const column = Math.floor(fromX + (x - left) / width * across), row = Math.floor(fromY + (y - top) / height * down);
    return column >= 0 && column < mask.width && mask.data[4 * (row * mask.width + column) + 3] >= 255 * SOLID;
  };
}

function hidesWhatIsBehind(win, { element, style, sprite }, behind) {
  if (element.contains(behind.element) || behind.element.contains(element)) return false;
  for (let each = element; each && !each.contains(behind.element); each = each.parentElement) {
    if (win.getComputedStyle(each).opacity < SOLID) return false;
  }
  if (opacityOf(style.backgroundColor) >= SOLID) return true;
  const [, , width, height, x, y] = sprite;
  if (element.naturalWidth) return isHiddenBy(solidPartOf(element, [x - width / 2, y - height / 2, width, height]), behind.box);
  // A background's pixels are not read. One as large as half the window is taken for a frame or a tint.
  return style.backgroundImage !== "none" && !style.backgroundImage.includes("rgba") && 2 * width * height < win.innerWidth * win.innerHeight;
}

// `things` are in the document's order, each with its element, its computed style, its sprite and its box.
function uncovered(win, things) {
  const isMissed = (thing) => thing.style.pointerEvents === "none", layerOf = (thing) => Number(thing.style.zIndex) || 0;
  return things.filter((thing, n) => {
    const { left, right, top, bottom } = thing.box, stack = win.document.elementsFromPoint((left + right) / 2, (top + bottom) / 2), depth = stack.indexOf(thing.element);
    if (stack.length && depth < 0 && !isMissed(thing)) return false; // It is cut off, or turned face down.
    const isOver = (lid, m) => (depth < 0 || isMissed(lid) ? (layerOf(lid) - layerOf(thing) || m - n) > 0 : stack.slice(0, depth).includes(lid.element));
    return !things.some((lid, m) => liesWithin(thing.box, lid.box) && isOver(lid, m) && hidesWhatIsBehind(win, lid, thing));
  });
}
