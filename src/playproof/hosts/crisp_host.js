// Answers the engine protocol for a crisp-game-lib game.
globalThis.__host = (function () {
  "use strict";
  const library = __library, page = __page, source = __source, dice = __draws;
  const FRAME_MS = 1000 / 60;
  const SHAPES_PER_STEP = 50; // Drawing so many takes about as long as the rest of a frame.
  const FRAMES_PER_LOOK = 3; // A look costs more than a frame, and an eye is no quicker than this.
  const LONGEST_CHAIN = 64; // Of promise callbacks within one frame.
  const STOPS = 12; // The pointer's places along each axis, besides the middle.
  const USES_POINTER = /\b(input|pointer)\s*\.\s*pos\b|\binp\s*\.\s*p\b|\bgetButton\b|=\s*(input|pointer)\s*[;,\n]/;
  const DARK = ["dark", "shapeDark", "pixel", "crt"];
  const slots = new Map();
  let path, failure, start, game, given, builtIn, atRest, buttons, keys, hasPointer, isExact, isAsync, answered;
  let run = { held: 0, isWon: false }, named = [], step = 0;

  function describe(error) {
    const line = String(error?.stack).match(/__game:(\d+)/)?.[1];
    return `${error}${line ? ` (${path}, line ${line})` : ""}`;
  }

  function startGame() {
    for (const name of madeGlobals()) delete globalThis[name];
    given = {};
    game = start();
    const settings = { ...game.settings, ...given };
    if (typeof settings.update !== "function") throw new Error("it has no update() function");
    globalThis.update = settings.update;
    return settings;
  }

  const madeGlobals = () => Object.keys(globalThis).filter((name) => !builtIn.has(name));

  function load(text, name, images) {
    path = name;
    const { onLoad, complete } = globalThis;
    Object.assign(globalThis, {
      onLoad() {},
      init(settings) { given = settings; },
      complete(...words) { run.isWon = true; complete(...words); },
    });
    builtIn = new Set([...Object.keys(globalThis), "df", "tc", "sc", "inp", "update"]);
    try {
      const compiled = source.compile(text);
      start = compiled.start;
      const { characters, options } = startGame();
      // No title skips the title screen. The other themes differ only in how they look, and need WebGL.
      const theme = DARK.includes(options?.theme) ? "dark" : "simple";
      const quiet = { isSoundEnabled: false, isCapturing: false, isRecording: false, isMinifying: false };
      Object.assign(globalThis, { title: "", description: "", characters, options: { ...options, ...quiet, theme } });
      globalThis.audioFiles = undefined;
      onLoad();
      page.finishLoading(images);
      if (!library.isReady) throw new Error("the library could not start with its options and characters");
      const code = compiled.code.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
      isAsync = /\b(Promise|await|async|queueMicrotask)\b/.test(code);
      hasPointer = USES_POINTER.test(code);
      const isNamed = (key) => new RegExp(`["'\`.]${key}\\b`).test(code);
      // A game may also put a key's name together, as in `Digit${n}`.
      const stems = ["Digit", "Arrow", "Key"].filter((stem) => new RegExp(`["'\`]${stem}(["'\`]|\\$)`).test(code));
      keys = [...new Set([...library.codes.filter(isNamed), ...library.codes.filter((key) => stems.some((stem) => key.startsWith(stem)))])];
      if (!/\bkeyboard\b/.test(code)) library.watchOnly(keys = []);
      keys = keys.slice(0, hasPointer ? 28 : 52); // An input must fit a double.
    } catch (error) {
      failure = describe(error);
    }
  }

  const bit = (input, n) => Math.floor(input / 2 ** n) % 2;
  const stops = (axis) => Array.from({ length: hasPointer ? STOPS : 0 }, (_, n) => `${axis}${n + 1}`);

  function hello({ options }) {
    isExact = options?.exact === true;
    buttons = ["button", ...keys, ...stops("x"), ...stops("y")];
    const moves = Object.fromEntries(["button", ...keys].map((name) => [name, [name]]));
    if (hasPointer) {
      const edges = { left: "x2", right: "x11", top: "y2", bottom: "y11" };
      for (const [edge, stop] of Object.entries(edges)) moves[`button at ${edge}`] = ["button", stop];
    }
    atRest = [library.save(), source.snapshot(library.roots)];
    const exclusive = hasPointer ? [stops("x"), stops("y")] : [];
    // A promise that has settled cannot be made to wait again, so such a game has no snapshots.
    const abilities = { saves: !isAsync, redraws: !isExact && !isAsync, pictures: true, views: Object.keys(game.readouts).length > 0 };
    return { protocol: 1, buttons, exclusive, moves, tick_ms: 17, max_steps: 3600, ...abilities };
  }

  function place(input, first, size) {
    let stop = STOPS;
    while (stop > 0 && !(hasPointer && bit(input, first + stop - 1))) stop--;
    return stop ? Math.floor(((stop - 0.5) / STOPS) * size) - size / 2 : 0;
  }

  function send(input) {
    const { width, height } = library.canvas, first = 1 + keys.length;
    const at = { pageX: place(input, first, width), pageY: place(input, first + STOPS, height) };
    page.send("mousemove", at);
    for (let n = 0; n < first; n++) {
      if (bit(input, n) === bit(run.held, n)) continue;
      if (n) page.send(bit(input, n) ? "keydown" : "keyup", { code: buttons[n] });
      else page.send(bit(input, n) ? "mousedown" : "mouseup", at);
    }
    run.held = input;
  }

  function view() {
    const frames = Math.round(page.clock.ms / FRAME_MS); // The library starts `ticks` again at game over.
    const shown = { score, ticks: frames, difficulty: frames / 3600 + 1 };
    for (const [name, read] of Object.entries(game.readouts)) {
      try { shown[name] = read(); } catch (error) {
        // Any other error means only that it has no value now, such as a field of nothing.
        if (error instanceof ReferenceError) throw new Error(`the readout ${name}: ${error.message}`);
      }
    }
    return shown;
  }

  function begin(request) {
    const { seed, pictures } = request;
    const word = Number((BigInt(seed) * 2654435761n + 1013904223n) % 2147483646n) + 1;
    page.clock = { ms: 0, random: word, timers: [] };
    run = { held: 0, isWon: false };
    library.restore(atRest[0]);
    source.restore(atRest[1]);
    library.draw(Boolean(pictures));
    library.sketch(false);
    library.takeShortcut(!pictures && !isExact);
    library.seed(word);
    const draws = dice.follow(request);
    dice.nextStep();
    startGame();
    library.begin();
    send(0);
    named = [];
    return draws;
  }

  // A game makes its variables in its first frame, so its readouts start with that frame's values.
  function* reset(request) {
    let first = {};
    if (Object.keys(game.readouts).length) {
      begin(request);
      library.frame();
      if (isAsync) yield;
      first = JSON.parse(JSON.stringify(view()));
    }
    const draws = begin(request);
    return { view: { ...first, score: 0, ticks: 0, difficulty: 1 }, draws, looks: draws && [0] };
  }

  function save() {
    const globals = Object.fromEntries(madeGlobals().map((name) => [name, globalThis[name]]));
    const values = game.read();
    const objects = source.snapshot([...library.roots, ...values, ...Object.values(globals), page.clock]);
    return { game, values, globals, objects, clock: page.clock, run: { ...run }, library: library.save(), update };
  }

  function restore(saved) {
    ({ game, clock: page.clock, update: globalThis.update } = saved);
    run = { ...saved.run };
    game.write(saved.values);
    Object.assign(globalThis, saved.globals);
    source.restore(saved.objects);
    library.restore(saved.library);
  }

  function* play(request) {
    if (request.from !== undefined) restore(slots.get(request.from));
    const events = [], views = [], draws = dice.follow(request), looks = draws && [];
    let work = 0;
    for (step = 0; step < request.inputs.length && !library.isOver; ) {
      const input = request.inputs[step++], before = score;
      dice.nextStep();
      if (input !== run.held) send(input);
      page.clock.ms += FRAME_MS;
      if (page.clock.timers.length) page.runTimers();
      const isSketched = Boolean(looks) && Math.round(page.clock.ms / FRAME_MS) % FRAMES_PER_LOOK === 0;
      library.sketch(isSketched);
      library.frame();
      if (isAsync) yield;
      work += 1 + isSketched + library.shapeCount() / SHAPES_PER_STEP;
      if (!Number.isFinite(score)) throw new Error(`the score became ${score}`);
      let points = score - before;
      for (const each of named.splice(0)) {
        events.push({ step, type: "scored", ...each });
        points -= each.points;
      }
      if (Math.abs(points) > 1e-9) events.push({ step, type: "scored", points });
      if (request.views) views.push(JSON.parse(JSON.stringify(view())));
      looks?.push(isSketched ? library.look(score) : 0);
    }
    if (request.save !== undefined) slots.set(request.save, save());
    return { steps: step, over: library.isOver, won: run.isWon, events, views, draws, looks, work };
  }

  function picture() {
    const { width, height, pixels } = library.canvas;
    const hex = (pixel) => (0x1000000 + ((pixel & 0xff) << 16) + (pixel & 0xff00) + ((pixel >> 16) & 0xff)).toString(16).slice(1);
    return { width, height, rgb: Array.from(pixels, hex).join("") };
  }

  // It yields wherever a browser would run promise callbacks.
  function* reply(line) {
    const request = JSON.parse(line);
    step = 0;
    try {
      if (failure) return { error: failure };
      const steps = { reset, step: play }[request.op];
      return steps ? yield* steps(request) : { hello, picture }[request.op](request);
    } catch (error) {
      return { error: describe(error), steps: step };
    }
  }

  async function answerAll(lines) {
    const replies = [];
    for (const line of lines) {
      const work = reply(line);
      let next;
      while (!(next = work.next()).done) for (let n = 0; n < LONGEST_CHAIN; n++) await null;
      replies.push(JSON.stringify(next.value));
    }
    answered = replies.join("\n");
  }

  return {
    load,
    // A game that uses promises is answered only once this call has returned, by `answered`.
    answer(lines) {
      answered = "";
      answerAll(lines.split("\n"));
      return answered;
    },
    answered: () => answered,
    scoreFor: (id) => (points, ...place) => {
      named.push({ points, opportunity: String(id) });
      addScore(points, ...place);
    },
  };
})();
