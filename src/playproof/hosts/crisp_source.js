// Turning a game's script into a function that starts it afresh, and saving its state.
globalThis.__source = (function () {
  const SETTINGS = ["update", "title", "description", "characters", "options"];
  const ANNOTATION = /\/\/\s*@playproof\b(.*)$/;

  function annotated(text) {
    const readouts = [];
    const lines = text.split(/\r\n?|\n/).map((line, index) => {
      const note = line.match(ANNOTATION)?.[1];
      if (note === undefined) return line;
      const [, opportunity, name, value] = note.match(/^\s*(?:opportunity\s*:(.+)|readout\s+(\w+)\s*:(.+))$/) ?? [];
      if (name) readouts.push(`${JSON.stringify(name)}: () => (${value})`);
      else if (!opportunity || !/\baddScore\s*\(/.test(line)) {
        throw new Error(`line ${index + 1}: @playproof takes "readout NAME: VALUE" or, beside addScore, "opportunity: ID"`);
      }
      return name ? line : line.replace(/\baddScore\s*\(/, () => `__host.scoreFor(${opportunity})(`);
    });
    // In a page, a script's own `var score` is the library's; and here the library is already loaded.
    const code = lines.join("\n")
      .replace(/^var (?=(score|ticks|difficulty|time)\b)/gm, "")
      .replace(/^import\s+["']crisp-game-lib["'];?/gm, "");
    return { code, readouts };
  }

  // A name is the script's own if looking it up from the script's end never reaches the scope outside.
  function ownNames(code) {
    let escaped;
    const outside = new Proxy({}, { has(_, name) { escaped = name; return false; } });
    const lookUp = new Function("__outside", `with (__outside) return (() => {${code}\n;return (__name) => eval(__name); })()`)(outside);
    return [...new Set(code.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu))].filter((name) => {
      try {
        new Function(`"use strict"; let ${name};`);
        lookUp(name);
        return escaped !== name;
      } catch {
        return false;
      }
    });
  }

  function compile(text) {
    const { code, readouts } = annotated(text);
    const run = (tail) => (0, eval)(`(function () {${code}\n;${tail}})\n//# sourceURL=__game`);
    run("")(); // Its errors, with their lines.
    const names = ownNames(code);
    const start = run(`return {
      settings: { ${SETTINGS.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`)} },
      readouts: { ${readouts} },
      read: () => [${names}],
      write(__values) { ${names.map((name, n) => `if (!Object.is(${name}, __values[${n}])) ${name} = __values[${n}];`).join("")} },
    };`);
    return { start, code };
  }

  // Each object that the roots reach, beside a shallow copy. Restoring writes back into the same
  // objects, so constants, closures and shared references all stay true.
  function snapshot(roots) {
    const copies = new Map(), waiting = [...roots];
    while (waiting.length) {
      const object = waiting.pop();
      if (typeof object !== "object" || object === null || object === globalThis || copies.has(object)) continue;
      if (ArrayBuffer.isView(object)) copies.set(object, object.slice());
      else if (!Object.isFrozen(object)) {
        const isList = Array.isArray(object) || object instanceof Set || object instanceof Map;
        const copy = Array.isArray(object) ? object.slice() : isList ? [...object] : { ...object };
        copies.set(object, copy);
        for (const value of object instanceof Map ? copy.flat() : isList ? copy : Object.values(copy)) {
          if (typeof value === "object") waiting.push(value);
        }
      }
    }
    return copies;
  }

  function restore(copies) {
    for (const [object, copy] of copies) {
      if (Array.isArray(object)) {
        object.length = copy.length;
        for (let n = 0; n < copy.length; n++) object[n] = copy[n];
      } else if (ArrayBuffer.isView(object)) object.set(copy);
      else if (Array.isArray(copy)) {
        object.clear();
        for (const entry of copy) object instanceof Map ? object.set(...entry) : object.add(entry);
      } else {
        for (const key in object) if (!(key in copy)) delete object[key];
        for (const key in copy) if (object[key] !== copy[key]) object[key] = copy[key];
      }
    }
  }

  return { compile, snapshot, restore };
})();
