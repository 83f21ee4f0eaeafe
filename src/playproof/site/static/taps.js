// Children tap twice. The second tap counts only if its control was there at the first.
"use strict";
(function () {
  const SOON_MS = 400;
  const NEAR_PX = 40;
  const CONTROLS = "a, [data-tap]";
  let first = null;
  let endedAt = 0;
  let isStray = false;

  const nameOf = (control) => `${control.id} ${control.dataset.tap || control.getAttribute("href")}`;

  function isMeantForAnother({ timeStamp, clientX, clientY, target }) {
    const control = target.closest(CONTROLS);
    if (!control || !first || timeStamp - endedAt > SOON_MS) return false;
    const isNear = Math.hypot(clientX - first.x, clientY - first.y) < NEAR_PX;
    return isNear && !first.names.has(nameOf(control));
  }

  function note(event) {
    isStray = isMeantForAnother(event);
    if (isStray) return;
    const live = [...document.querySelectorAll(CONTROLS)].filter((each) => !each.closest("[inert]"));
    first = { x: event.clientX, y: event.clientY, names: new Set(live.map(nameOf)) };
  }

  // A click from a keyboard or a screen reader has a `detail` of 0.
  function filter(event) {
    if (event.type === "pointerdown") note(event);
    if (event.type === "pointerup" && !isStray) endedAt = event.timeStamp;
    if (isStray && (event.type !== "click" || event.detail)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  }

  for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, filter, true);
})();
