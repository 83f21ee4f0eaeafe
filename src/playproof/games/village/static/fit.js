// Makes one of the stage's pixels a whole number of the device's, and centres the stage on those.
"use strict";
(function () {
  function fit() {
    const ratio = devicePixelRatio;
    const scale = Math.max(1, Math.floor(Math.min(innerWidth / 320, innerHeight / 180) * ratio));
    const margin = (room, size) => Math.floor((room * ratio - size * scale) / 2);
    const sizes = { px: scale, left: margin(innerWidth, 320), top: margin(innerHeight, 180) };
    for (const [name, size] of Object.entries(sizes)) {
      document.documentElement.style.setProperty(`--${name}`, `${size / ratio}px`);
    }
  }

  addEventListener("resize", fit);
  fit();
})();
