// Turns keys and fingers into changes of the game's buttons.
const pads = [...document.querySelectorAll("[data-button]")];
const byKey = new Map(pads.flatMap((pad) => pad.dataset.keys.split(" ").map((key) => [key, pad])));
// Each key or finger that is down, with the button that it holds, if any.
const holders = new Map();
let changes = [];

function hold(holder, pad) {
  if (pad === undefined) holders.delete(holder);
  else holders.set(holder, pad);
  for (const each of pads) {
    const isDown = [...holders.values()].includes(each);
    if (isDown !== each.classList.contains("down")) changes.push([each.dataset.button, isDown]);
    each.classList.toggle("down", isDown);
  }
}

export const isGameKey = (key) => byKey.has(key);
export const takeChanges = () => changes.splice(0);

export function releaseAll() {
  for (const holder of [...holders.keys()]) hold(holder);
}

export function reset() {
  releaseAll();
  changes = [];
}

// `mayPress` is asked before each press, and may start the run.
export function listen(mayPress) {
  addEventListener("keydown", (event) => {
    const isForThePage = event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select");
    if (!isGameKey(event.code) || isForThePage) return;
    const isPressed = event.repeat ? holders.has(event.code) : mayPress();
    if (isPressed) hold(event.code, byKey.get(event.code));
    // Between runs, Space and Enter still work a control that has the focus.
    if (isPressed || event.target === document.body) event.preventDefault();
  });
  addEventListener("keyup", (event) => hold(event.code));

  // A game with one button takes a tap anywhere on its screen.
  const stage = document.getElementById("stage");
  const padAt = (element) => element?.closest("[data-button]") ||
    (pads.length === 1 && stage.contains(element) && !element.closest("#card") ? pads[0] : null);
  addEventListener("pointerdown", (event) => {
    const pad = event.button === 0 && padAt(event.target);
    if (!pad || !mayPress()) return;
    event.preventDefault();
    hold(event.pointerId, pad);
  });
  // A thumb may slide from one button to the next.
  addEventListener("pointermove", (event) => {
    if (holders.has(event.pointerId)) {
      hold(event.pointerId, padAt(document.elementFromPoint(event.clientX, event.clientY)));
    }
  });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => hold(event.pointerId));
  addEventListener("contextmenu", (event) => padAt(event.target) && event.preventDefault());
}
