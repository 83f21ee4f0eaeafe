// Every clock that a page can read or wait on. Time passes only in `advance`.
const FRAME_MS = 1000 / 60;
const LONGEST_CHAIN = 64; // Of promise callbacks after one task.
const MOST_READINGS = 20000; // A page that asks so often within one task is waiting in a loop.

async function runPromiseCallbacks() {
  for (let n = 0; n < LONGEST_CHAIN; n++) await null;
}

function takeTheClock(win, run) {
  const epoch = 1.7e12 + (run.seed % 1e8) * 1009, timers = new Map();
  let now = 0, frame = 0, ids = 0, nesting = 0, readings = 0, frameCallbacks = new Map();
  const read = () => (++readings > MOST_READINGS ? (now += 0.01) : now);

  function addTimer(action, delay, args, repeats) {
    const ms = Math.max(Math.trunc(delay) || 0, nesting > 5 || repeats ? 4 : 0);
    const call = typeof action === "function" ? () => action.apply(win, args) : () => win.eval(String(action));
    timers.set(++ids, { due: now + ms, every: repeats && ms, call, nesting: nesting + 1 });
    return ids;
  }
  const soon = (action) => addTimer(action, 0, [], false);

  const OwnDate = win.Date;
  function Date(...args) {
    const given = args.length && new.target ? args : [Date.now()];
    return new.target ? Reflect.construct(OwnDate, given, new.target) : String(new OwnDate(...given));
  }
  Object.assign(Date, { prototype: OwnDate.prototype, parse: OwnDate.parse, UTC: OwnDate.UTC, now: () => epoch + Math.floor(read()) });
  function port() {
    return Object.assign(new win.EventTarget(), { start() {}, close() {} });
  }
  const deliver = (target, data) => soon(() => {
    const event = new win.MessageEvent("message", { data, source: target === win ? win : null, origin: win.origin });
    if (target !== win) target.onmessage?.(event);
    target.dispatchEvent(event);
  });
  const requestAnimationFrame = (action) => (frameCallbacks.set(++ids, action), ids);
  const cancelAnimationFrame = (id) => void frameCallbacks.delete(id), clear = (id) => void timers.delete(id);
  Object.assign(win, {
    Date, requestAnimationFrame, cancelAnimationFrame,
    webkitRequestAnimationFrame: requestAnimationFrame,
    webkitCancelAnimationFrame: cancelAnimationFrame,
    setTimeout: (action, delay, ...args) => addTimer(action, delay, args, false),
    setInterval: (action, delay, ...args) => addTimer(action, delay, args, true),
    requestIdleCallback: (action) => soon(() => action({ didTimeout: false, timeRemaining: () => 10 })),
    clearTimeout: clear, clearInterval: clear, cancelIdleCallback: clear,
    postMessage: (data) => deliver(win, data),
    MessageChannel: function () {
      const [port1, port2] = [port(), port()];
      port1.postMessage = (data) => deliver(port2, data);
      port2.postMessage = (data) => deliver(port1, data);
      return { port1, port2 };
    },
  });
  win.performance.now = read;
  Object.defineProperty(win.performance, "timeOrigin", { value: epoch });
  Object.defineProperty(win.Event.prototype, "timeStamp", { get: () => now });
  Object.defineProperty(win.document.timeline, "currentTime", { get: () => now });

  function attempt(action, ...args) {
    readings = 0;
    try { action(...args); } catch (error) { run.fail(error); }
  }

  return {
    now: () => now,
    soon,
    async advance(beforeTheFrame) {
      const end = ++frame * FRAME_MS;
      while (timers.size && !run.isDone()) {
        let id, next;
        for (const [each, timer] of timers) if (timer.due <= end && !(next?.due <= timer.due)) [id, next] = [each, timer];
        if (!next) break;
        now = Math.max(now, next.due);
        if (next.every) next.due += next.every;
        else timers.delete(id);
        nesting = next.nesting;
        attempt(next.call);
        await runPromiseCallbacks();
      }
      now = Math.max(now, end);
      nesting = 0;
      if (beforeTheFrame()) await runPromiseCallbacks();
      for (const id of [...frameCallbacks.keys()]) {
        const action = frameCallbacks.get(id);
        if (!frameCallbacks.delete(id) || run.isDone()) continue;
        attempt(action, now);
        await runPromiseCallbacks();
      }
    },
  };
}
