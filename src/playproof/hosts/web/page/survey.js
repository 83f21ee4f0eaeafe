// All that can be told of a run, from which the checker guesses how to play and read the game.
const SURVEY_DEPTH = 4, MOST_VALUES = 3000, LONGEST_TEXT = 40, MOST_SPRITES = 250;

function survey(win, run) {
  const builtIn = new Set(Object.keys(win)), last = new Map(), changes = {}, firstCalls = {}, texts = [], sprites = [], everKnown = new Set();
  const { reader, screen, controls } = run;
  let places;

  // A value is named by the first group from which it can be reached, and the plainest come first.
  function roots() {
    const lasting = [], passing = [];
    for (const name of new Set([...Object.keys(reader.scope), ...Object.keys(win).filter((each) => !builtIn.has(each))])) {
      try { if (/^[A-Za-z$][\w$]*$/.test(name)) (reader.remade.has(name) ? passing : lasting).push([name, name in reader.scope ? reader.scope[name] : win[name], 1]); } catch {}
    }
    // What a class keeps may be in no variable, as with Phaser's scenes.
    const owners = [...reader.selves].filter(([name]) => /update|tick|loop|create|setup|init/i.test(name));
    return [lasting, owners.map(([name, owner]) => [`this_of('${name}')`, owner, SURVEY_DEPTH - 2]), passing];
  }

  function variables() {
    const found = new Map(), met = new Set([win]);
    for (const waiting of roots()) for (const [path, value, depth] of waiting) {
      if (waiting.length > MOST_VALUES && Object(value) === value) continue;
      if (typeof value === "boolean" || Number.isFinite(value) || (typeof value === "string" && value.length < LONGEST_TEXT)) found.set(path, value);
      else if (Array.isArray(value)) found.set(`${path}.length`, value.length);
      else if (Object(value) === value && depth < SURVEY_DEPTH && !met.has(value) && !value.nodeType && !ArrayBuffer.isView(value) && !/^([A-Z_]+|Phaser|PIXI|THREE|jQuery|\$|p2)$/.test(path)) {
        met.add(value);
        for (const key of Object.keys(value).slice(0, 200)) {
          if (/^[A-Za-z_$][\w$]*$/.test(key)) waiting.push([`${path}.${key}`, Object.getOwnPropertyDescriptor(value, key).value, depth + 1]);
        }
      }
    }
    for (const element of win.document.querySelectorAll("body [id]")) {
      const text = element.childElementCount ? "" : element.textContent.trim();
      if (/^-?\d+(\.\d+)?$/.test(text)) found.set(`Number(document.getElementById('${element.id}').textContent)`, Number(text));
    }
    return found;
  }

  function selectorOf(element) {
    const own = [element.id && `#${CSS.escape(element.id)}`, ...[...element.classList].map((name) => `.${CSS.escape(name)}`), element.localName];
    const only = own.find((each) => each && win.document.querySelectorAll(each).length === 1);
    return only ?? `${selectorOf(element.parentElement)} > :nth-child(${[...element.parentElement.children].indexOf(element) + 1})`;
  }

  const handlersOf = (holder) => ["click", "mousedown", "mousemove", "pointerdown", "pointermove", "touchstart"].filter((type) => holder[`on${type}`]);
  function thingsToPress() {
    const elements = [...win.document.querySelectorAll("body *")].filter((each) => each.matches("button") || controls.pressable.has(each) || handlersOf(each).length);
    const shown = elements.filter((each) => !each.matches("canvas, a[href^=http]") && each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().height);
    return shown.slice(0, 16).map(selectorOf);
  }

  function exists(name) {
    const isThere = () => name in reader.scope || new win.Function("scope", `with (scope) return ${name}`)(reader.scope) !== undefined || name in win;
    if (!everKnown.has(name)) try { if (name === "undefined" || isThere()) everKnown.add(name); } catch {}
    return everKnown.has(name);
  }

  return {
    note(step, order) {
      for (const name of reader.calls.keys()) firstCalls[name] ??= step;
      reader.view();
      const drawn = order.all_sprites && screen.isNoting ? screen.sprites() : [];
      run.isCrowded ||= drawn.length > MOST_SPRITES;
      sprites.push(run.isCrowded ? [] : drawn);
      if ((step - 1) % order.survey && !reader.isOver) return;
      places ??= thingsToPress();
      for (const each of reader.expressions) each.paths.forEach(exists);
      for (const [name, value] of variables()) {
        if (last.get(name) !== value) (changes[` ${name}`] ??= []).push([step, value]);
        last.set(name, value);
      }
      const shown = [...screen.texts(), ...reader.alerts].slice(0, 100);
      if (String(texts.at(-1)?.[1]) !== String(shown)) texts.push([step, shown]);
    },
    findings() {
      const types = [...controls.types, ...[win, win.document, ...win.document.querySelectorAll("*")].flatMap(handlersOf)].join(" ");
      return {
        variables: Object.fromEntries(Object.entries(changes).map(([name, values]) => [name.trim(), values])),
        calls: Object.fromEntries([...reader.calls].map(([name, count]) => [name, [firstCalls[name] ?? 0, count]])),
        functions: declared.functions, texts, sprites, places, stopped: reader.stopped, size: controls.field().size, frame_ms: FRAME_MS,
        devices: [/click|(mouse|pointer)(down|up)/.test(types) && "mouse", /(mouse|pointer)move/.test(types) && "pointer", /touch/.test(types) && "touch"].filter(Boolean),
        found: [...run.found],
        expressions: Object.fromEntries(reader.expressions.map((each) => [each.label, [each.hasGiven, each.failure, [...each.names, ...each.paths].filter((name) => !exists(name))]])),
      };
    },
  };
}
