// Notes a game's random draws, or makes them in its place, as docs/protocol.md describes.
globalThis.__draws = (function () {
  "use strict";
  const random = __library.random, own = Object.getPrototypeOf(random), ownMath = Math.random;
  const MOST_CHOICES = 100000;
  let redraw, given, made, step, count;

  function noise(seed, number) {
    let word = Math.imul(seed, 0x9e3779b1) + Math.imul(number + 1, 0x85ebca77);
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return ((word ^ (word >>> 15)) >>> 0) / 2 ** 32;
  }

  function dictated() {
    const number = count++;
    return given?.[step]?.[number] ?? noise(redraw + step, number);
  }

  function noted(draw) {
    made?.[step]?.push(draw);
    return draw;
  }
  const fraction = (ownDraw) => noted(redraw === undefined ? ownDraw() : dictated());
  const ownFraction = () => own.get.call(random);

  Math.random = () => fraction(ownMath);
  random.get = (low = 1, high) => {
    if (high == null) [low, high] = [0, low];
    return fraction(ownFraction) * (high - low) + low;
  };
  random.getInt = (low, high) => {
    if (high == null) [low, high] = [0, low];
    const first = Math.floor(low), size = Math.abs(Math.floor(high) - first);
    if (!(size > 0 && size < Infinity)) return own.getInt.call(random, low, high);
    // So large a number may be a seed. It is not noted, so a game in which it matters is not planned.
    if (size > MOST_CHOICES) return first + (redraw === undefined ? own.getInt.call(random, size) : Math.floor(noise(redraw + step, -2) * size));
    const draw = noted(redraw === undefined ? (own.getInt.call(random, size) + 0.5) / size : dictated());
    return first + Math.floor(draw * size);
  };

  return {
    // It gives the list that will hold each step's draws, if they are watched.
    follow(request) {
      ({ redraw, draws: given } = request);
      step = -1;
      return (made = request.watch ? [] : undefined);
    },
    nextStep() {
      made?.push([]);
      step++;
      count = 0;
    },
  };
})();
