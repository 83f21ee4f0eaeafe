// What a page loads arrives between two frames, in the order in which it was asked for.
const LOAD_PATIENCE_MS = 5000;
const keptImages = new Map(); // Held here, they stay in the browser's memory for the next run.

function orderTheLoading(win, run) {
  const { document } = win, jobs = [], held = new WeakMap();
  const fire = (target, type) => target.dispatchEvent(new win.Event(type));
  const setterOf = (kind, name) => Object.getOwnPropertyDescriptor(kind.prototype, name);

  // `work` is started in its turn, and the page hears of it only then.
  const inTurn = (work) => new win.Promise((resolve, reject) => {
    jobs.push({ wait: () => Promise.resolve().then(work).then((value) => () => resolve(value), (error) => () => reject(error)) });
  });

  function hold(image) {
    const job = { image };
    const ended = new Promise((resolve) => { job.end = resolve; });
    job.release = () => {
      if (held.get(image) !== job) return;
      held.delete(image);
      if (image.naturalWidth && !keptImages.has(image.src) && /^http/.test(image.src)) keptImages.set(image.src, Object.assign(new Image(), { src: image.src }));
      fire(image, image.naturalWidth ? "load" : "error");
    };
    job.wait = async () => (held.get(image) === job && !isComplete.call(image) && (await ended), job.release);
    held.set(image, job);
    return job;
  }
  function hush(event) {
    if (!(event.isTrusted && event.target instanceof win.HTMLImageElement)) return;
    event.stopImmediatePropagation();
    if (isComplete.call(event.target)) held.get(event.target)?.end();
  }

  const Picture = win.HTMLImageElement, source = setterOf(Picture, "src"), isComplete = setterOf(Picture, "complete").get;
  let hasLoaded = false;
  const isHeld = (image) => held.has(image) || (!hasLoaded && image.isConnected);
  Object.defineProperty(Picture.prototype, "src", { ...source, set(address) {
    for (const type of ["load", "error"]) this.addEventListener(type, hush, true);
    jobs.push(hold(this));
    source.set.call(this, address);
  } });
  for (const [name, meanwhile] of Object.entries({ complete: false, naturalWidth: 0, naturalHeight: 0, width: 0, height: 0 })) {
    const own = setterOf(Picture, name), isLaidOut = name === "width" || name === "height";
    Object.defineProperty(Picture.prototype, name, { ...own, get() {
      return isHeld(this) && !(isLaidOut && (this.isConnected || this.hasAttribute(name))) ? meanwhile : own.get.call(this);
    } });
  }
  for (const type of ["load", "error"]) document.addEventListener(type, hush, true);
  // A page counts on its images being there by its own load event.
  win.addEventListener("load", () => {
    hasLoaded = true;
    for (const image of document.images) if (!held.has(image) && image.src) hold(image).release();
    for (const job of jobs.filter((each) => each.image && isComplete.call(each.image))) job.release();
  }, { capture: true, once: true });

  const scriptSource = setterOf(win.HTMLScriptElement, "src");
  Object.defineProperty(win.HTMLScriptElement.prototype, "src", { ...scriptSource, set(address) {
    const ended = new Promise((resolve) => { for (const type of ["load", "error"]) this.addEventListener(type, resolve); });
    jobs.push({ wait: async () => void (this.isConnected && (await ended)) });
    this.async = false;
    scriptSource.set.call(this, address);
  } });

  const Request = win.XMLHttpRequest.prototype, { open, send } = Request, waitsForIt = new WeakSet();
  Request.open = function (...args) {
    if (args[2] === false) waitsForIt.add(this);
    return open.apply(this, args);
  };
  Request.send = function (body) {
    if (waitsForIt.has(this)) return send.call(this, body);
    jobs.push({ wait: () => new Promise((resolve) => {
      this.addEventListener("loadend", () => resolve());
      try { send.call(this, body); } catch { resolve(); }
    }) });
  };
  const promising = [
    [win, "fetch", "createImageBitmap"], [Picture.prototype, "decode"], [win.FontFace.prototype, "load"], [document.fonts, "load"],
    [win.Response.prototype, "json", "text", "blob", "arrayBuffer"], [win.Blob.prototype, "text", "arrayBuffer"],
    [win.WebAssembly, "compile", "instantiate"],
  ];
  for (const [holder, ...names] of promising) {
    for (const name of names) {
      const own = holder[name];
      holder[name] = function (...args) { return inTurn(() => own.apply(holder === win ? win : this, args)); };
    }
  }
  // Its response may be one that is still waiting for its own turn.
  const instantiate = win.WebAssembly.instantiate;
  win.WebAssembly.instantiateStreaming = async (response, imports) => instantiate(await (await response).arrayBuffer(), imports);
  const fontsReady = setterOf({ prototype: Object.getPrototypeOf(document.fonts) }, "ready").get;
  Object.defineProperty(document.fonts, "ready", { get: () => inTurn(() => fontsReady.call(document.fonts)) });

  return {
    inTurn,
    isBusy: () => jobs.length > 0,
    async settle() {
      for (const job of jobs.splice(0)) {
        let timer;
        const tooLate = new Promise((resolve) => { timer = setTimeout(resolve, LOAD_PATIENCE_MS); });
        const release = await Promise.race([job.wait(), tooLate]);
        clearTimeout(timer);
        release?.();
        await runPromiseCallbacks();
      }
    },
  };
}
