// Makes one of the stage's pixels a whole number of the device's, and centres the stage on those.
"use strict";
(function () {
  function fit() {
    const ratio = devicePixelRatio;
    // A phone that is turned upright zooms out to keep the old stage in view, and `innerWidth` with it.
    const { clientWidth, clientHeight } = document.documentElement;
    const scale = Math.max(1, Math.floor(Math.min(clientWidth / 320, clientHeight / 180) * ratio));
    const margin = (room, size) => Math.floor((room * ratio - size * scale) / 2);
    const sizes = { px: scale, left: margin(clientWidth, 320), top: margin(clientHeight, 180) };
    for (const [name, size] of Object.entries(sizes)) {
      document.documentElement.style.setProperty(`--${name}`, `${size / ratio}px`);
    }
    // Below this, a line of the stage's text is lower than a control may be.
    document.documentElement.classList.toggle("small", scale / ratio < 3);
  }

  addEventListener("resize", fit);
  fit();
})();
