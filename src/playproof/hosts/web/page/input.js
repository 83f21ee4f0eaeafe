// Keys, the mouse and a finger, as the events that a browser would send for them.
const REPEAT_AFTER_MS = 500, REPEAT_EVERY_MS = 33;
const NAMED_KEYS = {
  Space: [" ", 32], Enter: ["Enter", 13], Escape: ["Escape", 27], Tab: ["Tab", 9], Backspace: ["Backspace", 8],
  ArrowLeft: ["ArrowLeft", 37], ArrowUp: ["ArrowUp", 38], ArrowRight: ["ArrowRight", 39], ArrowDown: ["ArrowDown", 40],
  Shift: ["Shift", 16], Control: ["Control", 17], Alt: ["Alt", 18], Comma: [",", 188], Period: [".", 190], Slash: ["/", 191], Semicolon: [";", 186],
};
const OLD_NAMES = { webkitAnimationEnd: "animationend", webkitAnimationStart: "animationstart", webkitAnimationIteration: "animationiteration", webkitTransitionEnd: "transitionend" };
const PRESSING = /^(click|mousedown|mouseup|pointerdown|pointerup|touchstart|touchend)$/;

function takeTheControls(win, run) {
  const { document } = win, types = new Set(), pressable = new Set(), held = new Set();
  let keyTarget, repeating, x = 0.5, y = 0.5, isDown = false, hovered, pressed, touched, isTap;

  const Target = win.EventTarget.prototype, { addEventListener, removeEventListener } = Target;
  Target.addEventListener = function (type, ...rest) {
    types.add(type);
    if (this instanceof win.Element && PRESSING.test(type)) pressable.add(this);
    if (this instanceof win.Element && type.startsWith("key") && !this.matches("input, textarea, button")) keyTarget ??= this;
    return addEventListener.call(this ?? win, OLD_NAMES[type] ?? type, ...rest);
  };
  Target.removeEventListener = function (type, ...rest) { return removeEventListener.call(this ?? win, OLD_NAMES[type] ?? type, ...rest); };
  for (const name of ["setPointerCapture", "releasePointerCapture", "requestPointerLock", "requestFullscreen"]) win.Element.prototype[name] = () => win.Promise.resolve();
  // Many pages listen to the mouse only where there is no touch screen.
  if (run.readings.has_touch) Object.defineProperty(win.navigator, "maxTouchPoints", { value: 5 });
  else for (const holder of [win, win.Document.prototype, win.HTMLElement.prototype]) for (const type of ["start", "move", "end"]) delete holder[`ontouch${type}`];

  function sendKey(type, code, repeat = false) {
    const [key, keyCode] = NAMED_KEYS[code] ?? NAMED_KEYS[code.replace(/Left|Right/, "")] ?? [code.at(-1).toLowerCase(), code.charCodeAt(code.length - 1)];
    const holds = (name) => held.has(`${name}Left`) || held.has(`${name}Right`);
    const details = { bubbles: true, cancelable: true, view: win, key, code, keyCode, which: keyCode, repeat, shiftKey: holds("Shift"), ctrlKey: holds("Control"), altKey: holds("Alt") };
    const target = keyTarget?.isConnected ? keyTarget : document.body ?? document;
    if (target.dispatchEvent(new win.KeyboardEvent(type, details)) && type === "keydown" && (key.length === 1 || key === "Enter")) {
      const charCode = key.length === 1 ? key.charCodeAt(0) : keyCode;
      target.dispatchEvent(new win.KeyboardEvent("keypress", { ...details, charCode, keyCode: charCode, which: charCode }));
    }
  }

  // The pointer moves over the main canvas, whose own pixels are the unit, or else over the window.
  function field() {
    const canvas = run.screen.main(), box = canvas?.getBoundingClientRect();
    if (box?.width) return { left: box.left, top: box.top, width: box.width, height: box.height, size: [canvas.width, canvas.height], canvas };
    return { left: 0, top: 0, width: win.innerWidth, height: win.innerHeight, size: [win.innerWidth, win.innerHeight] };
  }

  function placeIn({ left, top, width, height }) {
    const clientX = Math.round(left + x * width), clientY = Math.round(top + y * height);
    return { clientX, clientY, screenX: clientX, screenY: clientY, bubbles: true, cancelable: true, view: win };
  }

  function spot(area = field()) {
    const place = placeIn(area);
    return [document.elementFromPoint(place.clientX, place.clientY) ?? area.canvas ?? document.documentElement, place];
  }

  function sendPointer(target, stage, place, pointerType = "mouse") {
    const details = { ...place, buttons: Number(isDown), bubbles: !/enter|leave/.test(stage) };
    target.dispatchEvent(new win.PointerEvent(`pointer${stage}`, { ...details, pointerId: 1, isPrimary: true, pointerType }));
    if (pointerType === "mouse") target.dispatchEvent(new win.MouseEvent(`mouse${stage}`, details));
  }

  function sendTouch(type, stage, place) {
    sendPointer(touched, stage, place, "touch");
    const touch = new win.Touch({ ...place, identifier: 0, target: touched, pageX: place.clientX + win.scrollX, pageY: place.clientY + win.scrollY });
    const touches = isDown ? [touch] : [];
    isTap &&= stage !== "move";
    if (!touched.dispatchEvent(new win.TouchEvent(type, { ...place, touches, targetTouches: touches, changedTouches: [touch] }))) isTap = false;
  }

  function move(toX, toY) {
    const area = field(), before = placeIn(area);
    [x, y] = [toX, toY];
    const [target, place] = spot(area), way = { movementX: place.clientX - before.clientX, movementY: place.clientY - before.clientY };
    if (touched) return sendTouch("touchmove", "move", place);
    if (target !== hovered) {
      for (const stage of hovered ? ["out", "leave"] : []) sendPointer(hovered, stage, place);
      for (const stage of ["over", "enter"]) sendPointer(target, stage, place);
    }
    sendPointer((hovered = target), "move", { ...place, ...way });
  }

  const within = (share) => Math.min(Math.max(share, 0.001), 0.999);
  const ACTIONS = {
    key(code, down) {
      held[down ? "add" : "delete"](code);
      if (down || repeating?.code === code) repeating = down ? { code, at: run.clock.now() + REPEAT_AFTER_MS } : null;
      sendKey(down ? "keydown" : "keyup", code);
    },
    mouse(down) {
      if (!hovered) move(x, y);
      const [target, place] = spot();
      isDown = down;
      sendPointer(target, down ? "down" : "up", place);
      if (down) pressed = target;
      else if (pressed?.contains(target) && !target.closest(":disabled")) target.dispatchEvent(new win.MouseEvent("click", { ...place, detail: 1 }));
    },
    touch(down) {
      const [target, place] = spot();
      isDown = down;
      if (down) [touched, isTap] = [target, true];
      if (touched) sendTouch(down ? "touchstart" : "touchend", down ? "down" : "up", place);
      if (down || !touched) return;
      for (const type of isTap ? ["mousedown", "mouseup", "click"] : []) target.dispatchEvent(new win.MouseEvent(type, place));
      touched = null;
    },
    centre: () => move(0.5, 0.5),
    // A pointer that rests against the edge sends nothing.
    nudge(dx, dy) { if (within(x + dx) !== x || within(y + dy) !== y) move(within(x + dx), within(y + dy)); },
    place(toX, toY) { const [width, height] = field().size; move(toX / width, toY / height); },
    aim(selector) {
      const box = document.querySelector(selector)?.getBoundingClientRect(), { left, top, width, height } = field();
      if (box?.width) move((box.x + box.width / 2 - left) / width, (box.y + box.height / 2 - top) / height);
      if (box) run.found.add(selector);
      return box?.width ? undefined : "absent";
    },
  };

  return {
    types, pressable, field,
    // It says whether the page may have heard of anything.
    apply(events) {
      for (const [kind, ...details] of events) if (ACTIONS[kind](...details) === "absent") break;
      const isDue = repeating && run.clock.now() >= repeating.at;
      if (isDue) {
        repeating.at += REPEAT_EVERY_MS;
        sendKey("keydown", repeating.code, true);
      }
      return isDue || events.length > 0;
    },
  };
}
