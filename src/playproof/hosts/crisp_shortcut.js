// Also runs inside the library's scope. The library tests every shape against every earlier one as it
// is drawn, which takes nine tenths of its time, though games read few of the results. Here shapes
// are only noted, and tested when a result is read. Every check holds this against the library's own.
{
  const SIZE = 6; // x, y, width, height, what it is (null if transparent), and how many came before it
  const SHORTHANDS = Object.keys(createShorthand(fromEntities(colors.map((name) => [name, true]))));
  const tags = { rect: new Map(), text: new Map(), char: new Map() };
  const letterBoxes = new Map();
  let shapes = [], strokeStart = -1;

  // A rough picture of the frame, in which a letter is a block. What is off the screen or covered
  // leaves no trace in it.
  let sketch;
  const inks = new Map([["white", 0]]); // White is the background.
  function inkOf(name) {
    if (!inks.has(name)) inks.set(name, [...String(name)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 7));
    return inks.get(name);
  }

  function blot(x, y, width, height, ink) {
    const left = Math.max(Math.floor(x), 0), right = Math.min(Math.floor(x + width), canvas.width);
    const bottom = Math.min(Math.floor(y + height), canvas.height);
    for (let row = Math.max(Math.floor(y), 0); row < bottom && left < right; row++) {
      for (let at = row * canvas.width + left, end = at + right - left; at < end; at++) sketch[at] = ink;
    }
  }

  exports.__library.shapeCount = () => shapes.length / SIZE;
  let sheet;
  exports.__library.sketch = (isWanted) => {
    sketch = isWanted ? (sheet ??= new Int32Array(canvas.pixels.length)) : undefined;
  };
  // It gives a digest of the sketch and the score, and wipes the sketch for the next frame.
  exports.__library.look = (score) => {
    let digest = (score * 1000) | 0;
    for (let at = 0; at < sketch.length; at++) {
      if (sketch[at] !== 0) digest = Math.imul(digest ^ (digest >>> 15) ^ sketch[at], 0x2c1b3c6d) + at | 0;
    }
    sketch.fill(0);
    return digest;
  };

  function tagOf(kind, name) {
    return tags[kind].get(name) ?? tags[kind].set(name, { kind, name }).get(name);
  }

  class Touches {
    #shapes = shapes;
    #from;
    #to = shapes.length;
    #found;
    constructor(from) { this.#from = from; }
    get isColliding() { return (this.#found ??= touching(this.#shapes, this.#from, this.#to)); }
  }
  class ShapeTouches extends Touches {}
  for (const name of SHORTHANDS) {
    Object.defineProperty(ShapeTouches.prototype, name, { get() { return createShorthand(this.isColliding.rect)[name]; } });
  }

  function touching(all, from, to) {
    const found = { rect: {}, text: {}, char: {} };
    for (let a = from; a < to; a += SIZE) {
      const x = all[a], y = all[a + 1], width = all[a + 2], height = all[a + 3];
      for (let b = 0, before = all[a + 5]; b < before; b += SIZE) {
        const dx = all[b] - x;
        if (!(dx < width && -all[b + 2] < dx)) continue;
        const dy = all[b + 1] - y, tag = all[b + 4];
        if (tag && dy < height && -all[b + 3] < dy) found[tag.kind][tag.name] = true;
      }
    }
    return found;
  }

  let lastColour, lastTag;
  function noteRect(isCentred, x, y, width, height) {
    const from = shapes.length, w = Math.trunc(width), h = Math.trunc(height);
    if (w !== 0 && h !== 0) {
      if (currentColor !== lastColour) lastTag = (lastColour = currentColor) === "transparent" ? null : tagOf("rect", currentColor);
      const left = Math.floor(isCentred ? x - width / 2 : x), top = Math.floor(isCentred ? y - height / 2 : y);
      shapes.push(left + Math.min(w, 0), top + Math.min(h, 0), Math.abs(w), Math.abs(h), lastTag, strokeStart < 0 ? from : strokeStart);
      if (sketch && lastTag) blot(shapes[from], shapes[from + 1], Math.abs(w), Math.abs(h), inkOf(currentColor));
    }
    return strokeStart < 0 ? new ShapeTouches(from) : undefined;
  }

  // The library's own geometry, less the statement that merges its segments' results.
  const unmerged = (original) => eval(`(${String(original).replace(/collision = Object\.assign\([^]*?\} \}\);/, "")})`);
  const stroke = (draw) => (a, b, c, d, e, f) => {
    const from = (strokeStart = shapes.length), drew = draw(a, b, c, d, e, f);
    strokeStart = -1;
    return drew && new ShapeTouches(from);
  };

  // The library works a letter's hitbox out, once for each way of turning it.
  function letterBox(letter, isCharacter, isSmallText, rotation, mirror) {
    const isTurned = rotation !== 0 || mirror.x !== 1 || mirror.y !== 1;
    const code = letter * 3 + (isCharacter ? 2 : isSmallText ? 1 : 0);
    const key = isTurned ? `${code} ${rotation} ${mirror.x} ${mirror.y}` : code;
    if (!letterBoxes.has(key)) {
      const test = drawAndTestLetterImage, name = String.fromCharCode(letter);
      if (letterBoxes.size > 10000) letterBoxes.clear();
      drawAndTestLetterImage = ({ hitBox, image }) => {
        const { pixels } = image.picture ?? image, digest = (of) => pixels.reduce((sum, pixel) => (sum * 31 + of(pixel)) | 0, 7);
        const inks = { own: digest((pixel) => pixel), outline: digest((pixel) => (pixel ? 1 : 0)) };
        letterBoxes.set(key, { ...hitBox, inks, tag: tagOf(isCharacter ? "char" : "text", name) });
      };
      isCacheEnabled = false;
      printChar(name, 0, 0, { isCharacter, isSmallText, rotation, mirror });
      drawAndTestLetterImage = test;
      isCacheEnabled = true;
    }
    return letterBoxes.get(key);
  }

  const UNIT = { x: 1, y: 1 }, NONE = {}, realLetters = letters;
  const pair = (given) => (given == null || typeof given !== "object" ? UNIT : { x: "x" in given ? given.x : 1, y: "y" in given ? given.y : 1 });
  function noteLetters(isCharacter, words, x, y, options) {
    if (typeof x !== "number") [x, y, options] = [x.x, x.y, y];
    else if (typeof y !== "number") return realLetters(isCharacter, words, x, y); // It throws.
    if (options === null || typeof options !== "object") options = NONE;
    if (options.color !== undefined) resolveColorValue(options.color); // It throws on an unknown one.
    isCharacter = options.isCharacter ?? isCharacter;
    const { isSmallText } = options, scale = pair(options.scale), mirror = pair(options.mirror);
    const rotation = "rotation" in options ? wrap(options.rotation, 0, 4) : 0, from = shapes.length;
    const colour = "color" in options ? options.color : currentColor, isSeen = colour !== "transparent";
    const images = isCharacter ? characterImages : isSmallText ? smallTextImages : textImages;
    const first = images[words.length > 0 && words.charCodeAt(0) - 0x21]?.size;
    const left = Math.floor(x - ((first?.x ?? letterSize) / 2) * scale.x);
    const collides = options.isCheckingCollision !== false;
    x = left;
    y = Math.floor(y - ((first?.y ?? letterSize) / 2) * scale.y);
    for (let n = 0; n < words.length && (sketch || collides); n++) {
      const letter = words.charCodeAt(n);
      if (letter > 0x20 && letter < 0x7f) {
        const { pos, size, tag, inks } = letterBox(letter, isCharacter, isSmallText, rotation, mirror);
        const boxX = x + pos.x * scale.x, boxY = y + pos.y * scale.y, width = size.x * scale.x, height = size.y * scale.y;
        if (collides) shapes.push(boxX, boxY, width, height, isSeen ? tag : null, shapes.length);
        if (sketch && isSeen) blot(boxX, boxY, width, height, colour === "black" ? inks.own : inkOf(colour) && inkOf(colour) + inks.outline);
      }
      if (letter === 10) [x, y] = [left, y + letterSize * scale.y];
      else x += (isSmallText ? smallLetterWidth : letterSize) * scale.x;
    }
    return new Touches(from);
  }

  const inside = { addRect, drawLine, letters, clear, concatTmpHitBoxes }, outside = { line, bar, arc };
  const quickInside = { addRect: noteRect, drawLine: unmerged(drawLine), letters: noteLetters, clear() { shapes = []; }, concatTmpHitBoxes() {} };
  const quickOutside = { line: stroke(line), bar: stroke(bar), arc: stroke(unmerged(arc)) };
  exports.__library.takeShortcut = (isTaken) => {
    ({ addRect, drawLine, letters, clear, concatTmpHitBoxes } = isTaken ? quickInside : inside);
    Object.assign(exports, isTaken ? quickOutside : outside);
    strokeStart = -1;
  };
}
