// Tells the stylesheets the size of each `data-measure` element, since not every browser that the
// game supports has container units.
"use strict";
(function () {
  const { style } = document.documentElement;
  const measured = new Map();

  function tell(element) {
    if (!element.clientWidth) return;
    style.setProperty(`--${element.dataset.measure}-width`, `${element.clientWidth}px`);
    style.setProperty(`--${element.dataset.measure}-height`, `${element.clientHeight}px`);
  }

  const sizes = new ResizeObserver((entries) => entries.forEach(({ target }) => tell(target)));
  new MutationObserver(() => {
    for (const element of document.querySelectorAll("[data-measure]")) {
      const earlier = measured.get(element.dataset.measure);
      if (earlier === element) continue;
      if (earlier) sizes.unobserve(earlier);
      measured.set(element.dataset.measure, element);
      sizes.observe(element);
    }
  }).observe(document.getElementById("app"), { childList: true, subtree: true });
})();
