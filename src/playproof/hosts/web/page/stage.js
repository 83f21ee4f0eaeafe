// The page that holds the game. Each run loads it into a new frame, while this code stays warm.
class Refusal extends Error {}
const LOOKED_AT_STEPS = 320; // Of a survey. Later ones are looked at only if their sprites are wanted.

globalThis.stage = (function () {
  const memory = { read: new Set(), hasWebgl: false }, numbers = new Map();
  const { port1, port2 } = new MessageChannel();
  let address, frame, run, orders;

  function describe(error, what = String(error), place = "") {
    const [, file, line] = `${error?.stack} ${place}`.match(/(http:[^\s()]+?):(\d+):\d+/) ?? [];
    return what + (file ? ` (${decodeURI(file)}, line ${line})` : "");
  }

  function adopt(win) {
    const own = run;
    if (win !== frame.contentWindow) return;
    own.fail = (error, what, place) => { own.failure ??= describe(error, what, place); };
    own.isDone = () => own.failure || own.reader.isOver;
    try {
      takeChanceAway(win, own);
      own.clock = takeTheClock(win, own);
      own.loading = orderTheLoading(win, own);
      silence(win, own);
      own.animations = stepTheAnimations(win, own);
      own.screen = watchTheScreen(win, own, memory);
      own.reader = readTheGame(win, own);
      win.addEventListener("error", (event) => own.fail(event.error, event.error ? undefined : event.message, `${event.filename}:${event.lineno}:0`));
      // This comes in a task of its own, which `play` waits for. Having no network is no fault.
      win.addEventListener("unhandledrejection", ({ reason }) => {
        if (!/Failed to fetch/.test(reason) && !own.reader.isOver) own.fail(reason);
      });
      own.controls = takeTheControls(win, own);
      own.survey = own.isSurveyed && survey(win, own);
    } catch (error) {
      own.failure = error instanceof Refusal ? error.message : describe(error);
      win.stop();
      own.hasLoaded();
    }
  }

  async function load({ seed, readings, pictures, survey }) {
    frame?.remove();
    const ignored = readings.ignored && new Set(readings.ignored.map(String));
    run = { seed, readings, ignored, isDrawn: pictures || readings.is_exact, isSurveyed: Boolean(survey), found: new Set(), toldScore: 0 };
    frame = Object.assign(document.createElement("iframe"), { src: address });
    frame.style = `position: fixed; inset: 0; width: 100%; height: 100%; border: 0; opacity: ${pictures ? 1 : 0}`;
    await new Promise((resolve) => {
      frame.onload = run.hasLoaded = resolve;
      document.body.append(frame);
    });
    if (!run.fail) run.failure = "it is no HTML page";
    run.animations?.collect();
  }

  function lookAt(sprites, texts) {
    let hash = 0;
    for (const parts of [...sprites, texts]) for (const part of parts) {
      if (typeof part === "string" && !numbers.has(part)) numbers.set(part, numbers.size);
      hash = (Math.imul(hash, 31) + (typeof part === "string" ? numbers.get(part) : part)) | 0;
    }
    return hash;
  }

  async function carryOut(order) {
    const isOpening = "seed" in order, told = { steps: 0, scores: [], views: [], sprites: [], looks: [] };
    if (isOpening) await load(order);
    if (run.failure) return told;
    const { reader, screen, ignored } = run;
    if (!isOpening && !run.hasBegun) reader.begin();
    run.hasBegun = !isOpening;
    function see() {
      told.views.push(reader.view());
      told.sprites.push(ignored ? screen.sprites().filter(([shape, look, width, height]) => !ignored.has(`${shape},${look},${width},${height}`)) : []);
    }
    for (const events of order.events) {
      if (run.isDone()) break;
      told.steps++;
      screen.step++;
      const isLookedAt = order.survey && (told.steps <= LOOKED_AT_STEPS || (order.all_sprites && !run.isCrowded));
      screen.isNoting = Boolean((order.views && ignored) || isLookedAt || reader.needsTexts);
      if (run.loading.isBusy()) await run.loading.settle();
      if (run.controls.apply(events)) await runPromiseCallbacks();
      await run.clock.advance(run.animations.advance);
      run.animations.collect();
      if (isOpening) continue;
      reader.glance();
      if (reader.score !== run.toldScore) told.scores.push([told.steps, (run.toldScore = reader.score)]);
      if (order.views) see();
      if (isLookedAt) told.looks.push(lookAt(screen.sprites(), screen.texts()));
      if (order.survey) run.survey.note(told.steps, order);
    }
    if (isOpening) see();
    return { ...told, over: reader.isOver, won: reader.isWon, ...(order.survey && !isOpening ? run.survey.findings() : {}) };
  }

  async function play(order) {
    orders = "seed" in order ? [order] : [...orders, order];
    let told;
    try {
      told = await carryOut(order);
      // The game has read a canvas whose drawing was skipped.
      while (run.screen?.mustRedo) for (const each of orders) told = await carryOut(each);
    } catch (error) {
      run.failure ??= describe(error);
    }
    for (let n = 0; n < 2; n++) await new Promise((resolve) => { port2.onmessage = resolve; port1.postMessage(0); });
    return run.failure ? { error: run.failure, steps: told?.steps ?? 0 } : told;
  }

  // The part of the window that a picture shows: the canvas and any words, or else all of it.
  function cropOf(win) {
    const whole = { x: 0, y: 0, width: win.innerWidth, height: win.innerHeight }, canvas = run.screen.main();
    if (!canvas) return whole;
    const boxes = [canvas.getBoundingClientRect()], walker = win.document.createTreeWalker(win.document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (walker.currentNode.data.trim()) boxes.push(walker.currentNode.parentElement.getBoundingClientRect());
    }
    const shown = boxes.filter((box) => box.width && box.height), edge = (pick, side) => Math.round(pick(...shown.map((box) => box[side])));
    const x = Math.max(edge(Math.min, "left"), 0), y = Math.max(edge(Math.min, "top"), 0);
    const crop = { x, y, width: Math.min(edge(Math.max, "right"), whole.width) - x, height: Math.min(edge(Math.max, "bottom"), whole.height) - y };
    return crop.width > 0 && crop.height > 0 ? crop : whole;
  }

  function regionOf(win, selector, crop) {
    const given = selector.match(/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*$/)?.slice(1).map(Number);
    const { left, top, width, height, size } = run.controls.field(), [across, down] = [width / size[0], height / size[1]];
    let box = given && { x: left + given[0] * across, y: top + given[1] * down, width: given[2] * across, height: given[3] * down };
    try { box ??= win.document.querySelector(selector)?.getBoundingClientRect(); } catch {}
    return box ? [Math.max(box.x - crop.x, 0), Math.max(box.y - crop.y, 0), box.width, box.height].map(Math.round) : null;
  }

  const functions = {
    play, rewrite,
    declared: () => declared,
    learn: (known) => Object.assign(declared, known) && null,
    needsWebgl: () => run.screen?.hasAskedForWebgl && (Boolean(run.failure) || !run.screen.stages().some((pen) => pen.canvas.isConnected)),
    allowWebgl: () => (memory.hasWebgl = true),
    pose(selectors) {
      // A readout is judged by comparing pictures, so those must all show the same part.
      const win = frame.contentWindow, crop = selectors.length ? { x: 0, y: 0, width: win.innerWidth, height: win.innerHeight } : cropOf(win);
      return [crop, Object.fromEntries(selectors.map((each) => [each, regionOf(win, each, crop)]))];
    },
  };

  return {
    adopt,
    async open(page) {
      address = page;
      if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
      return "null";
    },
    call: async ([name, ...args]) => JSON.stringify((await functions[name](...args)) ?? null),
  };
})();
