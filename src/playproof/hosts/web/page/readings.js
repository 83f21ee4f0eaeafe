// Evaluating the expressions of `[game]` among the page's variables, those in closures included.
const HELPERS = ["called", "fell", "shown", "number_after", "stopped", "this_of"];
const parsed = new Map();

function parseExpression(label, text) {
  let tree;
  try { tree = acorn.parse(`(${text}\n)`, { ecmaVersion: "latest" }); } catch (error) {
    throw new Refusal(`${label} = ${JSON.stringify(text)} is not a JavaScript expression: ${error.message.replace(/ \(\d+:\d+\)/, "")}`);
  }
  const names = new Set(), paths = [], bound = new Set(), functions = [], edits = [];
  (function visit(node, parent) {
    if (/^(Assignment|Update)Expression/.test(node.type)) throw new Refusal(`${label} = ${JSON.stringify(text)} would change the game; compare with ==`);
    const helper = node.type === "CallExpression" && HELPERS.includes(node.callee.name) && node.callee.name;
    if (helper) edits.push([node.start - 1, node.arguments[0] ? node.arguments[0].start - 1 : node.end - 2, `__helpers.${helper}(${helper === "fell" ? `"${label}${node.start}",` : ""}`]);
    if (helper === "called" || helper === "this_of") functions.push(String(node.arguments[0]?.value));
    if (isFunction(node)) node.params.flatMap(namesBoundBy).forEach((name) => bound.add(name));
    if (node.type === "MemberExpression" && !node.computed) paths.push(text.slice(node.start - 1, node.end - 1));
    const isKey = (parent?.property === node || (parent?.key === node && !parent.shorthand)) && !parent.computed;
    if (node.type === "Identifier" && !isKey) names.add(node.name);
    for (const child of childrenOf(node)) if (!(helper && child === node.callee)) visit(child, node);
  })(tree);
  const code = edits.reduceRight((whole, [from, to, words]) => whole.slice(0, from) + words + whole.slice(to), text);
  // A mistyped `thing.part` is no error, so it is looked for. One that the source spells may come later.
  const isStrange = (path) => !bound.has(path.match(/[\w$]*/)[0]) && !declared.words.includes(path.match(/[\w$]*$/)[0]) && !/\(/.test(path);
  return { code, functions, paths: paths.filter(isStrange), names: [...names].filter((name) => !bound.has(name)) };
}

function plain(value, depth = 3) {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (!depth || typeof value !== "object" || !value) return null;
  if (value[Symbol.iterator]) return Array.from(value).slice(0, 64).map((each) => plain(each, depth - 1));
  return Object.fromEntries(Object.entries(value).slice(0, 64).map(([key, each]) => [key, plain(each, depth - 1)]));
}

function readTheGame(win, run) {
  const wanted = run.readings, scope = Object.create(null), sites = new Map(), selves = new Map(), earlier = new Map();
  const isNamed = (full, name) => full === name || full.endsWith(`.${name}`);
  const texts = () => [...run.screen.texts(), ...self.alerts];
  const helpers = {
    called: (name) => [...self.calls.keys()].some((full) => isNamed(full, name)),
    this_of: (name) => selves.get([...selves.keys()].find((full) => isNamed(full, name))),
    stopped: () => Boolean(self.stopped),
    shown: (words) => texts().some((text) => text.toLowerCase().includes(words.toLowerCase())),
    number_after(words) {
      const found = texts().join(" ").match(new RegExp(`(?<!(?:high|hi|best|top).?)${words.replace(/[^\p{L}\d\s]/gu, "\\$&")}\\W*?(-?\\d[\\d,]*(\\.\\d+)?)`, "i"));
      return found ? Number(found[1].replaceAll(",", "")) : null;
    },
    fell(place, value) {
      const before = earlier.get(place);
      earlier.set(place, value);
      return value < before;
    },
  };

  function expression(label, text) {
    if (!parsed.has(label + text)) parsed.set(label + text, parseExpression(label, text));
    const { code, names, paths, functions } = parsed.get(label + text);
    const evaluate = new win.Function("__scope", "__helpers", `with (__scope) return (${code}\n)`);
    const made = { label, names, paths, functions, failure: "", hasGiven: false };
    made.value = () => {
      try {
        const value = evaluate(scope, helpers);
        if (typeof value === "function") throw new TypeError('it is a function; to know if it ran, write called("name")');
        made.hasGiven ||= value != null;
        return value;
      } catch (error) { made.failure = String(error); }
    };
    return made;
  }

  const [score, over, won] = ["score", "over", "won"].map((key) => expression(key, wanted[key] || "false"));
  const view = Object.entries(wanted.view).map(([name, text]) => [name, expression(`view.${name}`, text)]);
  const expressions = [score, over, won, ...view.map(([, each]) => each)];
  const names = new Set(expressions.flatMap((each) => each.names)), named = expressions.flatMap((each) => each.functions);
  const watched = declared.functions.map((full) => named.some((name) => isNamed(full, name)));
  const skipped = declared.functions.map((full) => !run.isDrawn && wanted.skipped.includes(full));
  let isPlaying = false, isReading = false;

  const self = {
    score: 0, isOver: false, isWon: false, stopped: "", calls: new Map(), alerts: [], remade: new Set(), scope, selves, expressions,
    needsTexts: /\b(shown|number_after)\s*\(/.test([wanted.score, wanted.over, wanted.won, ...Object.values(wanted.view)].join()),
    begin() { isPlaying = true; self.alerts = []; },
    // It is also called when the game may be about to set its score back.
    glance() {
      if (self.isOver || !isPlaying || isReading) return;
      isReading = true; // An expression may call the game's own functions.
      const given = score.value(), points = typeof given === "string" && given.trim() ? Number(given) : given;
      if (Number.isFinite(points)) self.score = points;
      else if (given != null) Object.assign(score, { hasGiven: false, failure: `it is ${String(given).slice(0, 40)}, and not a number` });
      const isOver = over.value();
      self.isWon = Boolean(won.value());
      self.isOver = Boolean(isOver || self.isWon || self.stopped);
      isReading = false;
    },
    stop(how) {
      if (!isPlaying) return run.fail(null, `${how} before play had begun`);
      self.stopped ||= self.isOver ? "" : how;
      self.glance();
    },
    view: () => ({ score: self.score, ...Object.fromEntries(view.map(([name, each]) => [name, plain(each.value())])) }),
  };

  win.__playproof = {
    v: declared.variables.map(([name]) => run.isSurveyed || names.has(name)),
    f: watched.map((is, n) => is || skipped[n] || run.isSurveyed),
    imported: (promise) => run.loading.inTurn(() => promise),
    // Of several variables with one name, the outermost counts, and then the first to be met.
    expose(n, get) {
      const [name, depth] = declared.variables[n], known = sites.get(name);
      if (known !== undefined && known !== n && declared.variables[known][1] <= depth) return;
      if (known === n) self.remade.add(name);
      sites.set(name, n);
      Object.defineProperty(scope, name, { get, configurable: true, enumerable: true });
    },
    // It says whether the function is to return at once.
    enter(n, owner) {
      if (skipped[n]) return true;
      const name = declared.functions[n];
      if (owner && owner !== win) selves.set(name, owner);
      if (!isPlaying || isReading) return;
      self.calls.set(name, (self.calls.get(name) ?? 0) + 1);
      if (watched[n] && self.calls.get(name) === 1) self.glance();
    },
  };
  const announce = (answer) => (text) => {
    self.alerts = [...self.alerts.slice(-9), String(text)];
    self.glance();
    return answer;
  };
  Object.assign(win, { alert: announce(), confirm: announce(true), prompt: announce("") });
  win.navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    self.stop(event.navigationType === "reload" ? "it reloads" : "it leaves its page");
  });
  return self;
}
