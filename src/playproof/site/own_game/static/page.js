// The page around a developer's game: its states, its clock and its controls.
import * as buttons from "./buttons.js";
import { Rules } from "./rules.js";
import * as screen from "./screen.js";

// After a stall the game slows down, and does not leap ahead of the player.
const LONGEST_FRAME_MS = 100;
// A player who was still mashing should get to see the score.
const SETTLING_MS = 600;
const LOAD_PATIENCE_S = 60;
const SEED = /^-?\d{1,18}$/;
const boot = JSON.parse(document.body.dataset.boot);
const element = (id) => document.getElementById(id);
const state = () => document.body.dataset.state;
const rules = new Rules();
let seed = null;
let hasRun = false;
let isAsking = false;
let clock = 0;
let endedAt = 0;

function enter(name, heading = "", detail = "", go = "") {
  document.body.dataset.state = name;
  element("heading").textContent = heading;
  element("detail").textContent = detail;
  element("traceback").textContent = "";
  element("go").firstChild.textContent = go;
  element("pause").firstChild.textContent = name === "paused" ? "Resume" : "Pause";
  element("pause").disabled = name !== "playing" && name !== "paused";
  element("save").disabled = !hasRun || !rules.isAlive || name === "ready";
  element("restart").disabled = element("seed").disabled = name === "loading";
  element("reseed").disabled = name === "loading" || name === "playing";
  element("go").disabled = !go;
  if (name !== "playing") buttons.releaseAll();
}

function fail(error) {
  const [heading, go] = hasRun ? ["The game stopped", "Play again"] : ["The game could not start", "Try again"];
  enter("failed", heading, hasRun ? `Seed ${seed}, after ${element("time").textContent} s` : "", go);
  element("traceback").textContent = error.message;
  endedAt = performance.now();
}

function tell({ score, ms, over, won }) {
  const points = score.toLocaleString("en", { maximumFractionDigits: Math.abs(score) < 1 ? 6 : 3 });
  const time = (ms / 1000).toFixed(1);
  element("score").textContent = points;
  element("time").textContent = time;
  if (!over) return;
  enter("over", won ? "You won" : "Game over", `Score ${points} in ${time} s, on seed ${seed}`, "Play again");
  endedAt = performance.now();
}

function resume() {
  document.activeElement.blur(); // Or else Space would press the control that was last clicked.
  clock = performance.now();
  enter("playing");
}

function pause() {
  if (state() === "playing") enter("paused", "Paused", "", "Resume");
}

async function prepare(chosen) {
  element("seed").value = seed = chosen;
  enter("loading");
  const first = await rules.ask({ do: "start", seed });
  hasRun = true;
  buttons.reset();
  enter("ready", "Ready", `Seed ${seed}`, "Start");
  screen.showFirst(first.html);
  tell(first);
}

function restart(chosen, { atOnce }) {
  if (!hasRun || !rules.isAlive) return location.reload();
  prepare(chosen).then(() => atOnce && state() === "ready" && resume(), fail);
}

async function step(now) {
  requestAnimationFrame(step);
  if (state() !== "playing" || isAsking) return;
  const ms = Math.max(0, Math.min(now - clock, LONGEST_FRAME_MS)) * element("speed").value;
  clock = now;
  isAsking = true;
  try {
    const next = await rules.ask({ do: "elapse", ms, changes: buttons.takeChanges() });
    if (state() === "loading") return; // It belongs to a run that has been given up.
    screen.show(next.html);
    tell(next);
  } catch (error) {
    fail(error);
  } finally {
    isAsking = false;
  }
}

async function save() {
  pause();
  const { replay } = await rules.ask({ do: "save" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([replay], { type: "application/octet-stream" }));
  link.download = `${boot.name}-seed-${seed}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const randomSeed = () => String(Math.floor(Math.random() * 1e6));

function seedInTheAddress() {
  const text = new URLSearchParams(location.hash.slice(1)).get("seed");
  return SEED.test(text) ? text : null;
}

// The address keeps a seed that the player chose, through reloads and in a link.
function choose(chosen) {
  history.replaceState(null, "", `#seed=${chosen}`);
  restart(chosen, { atOnce: false });
}

function listen() {
  element("go").onclick = () => {
    if (state() === "ready" || state() === "paused") resume();
    else if (performance.now() - endedAt > SETTLING_MS) restart(seed, { atOnce: true });
  };
  element("pause").onclick = () => (state() === "paused" ? resume() : pause());
  element("restart").onclick = () => restart(seed, { atOnce: false });
  element("reseed").onclick = () => choose(randomSeed());
  element("save").onclick = () => save().catch(fail);
  element("speed").onchange = (event) => event.target.blur();
  element("seed").onfocus = pause;
  element("seed").onchange = ({ target }) => {
    if (SEED.test(target.value.trim())) choose(target.value.trim());
    else target.value = seed;
    target.blur();
  };
  addEventListener("hashchange", () => hasRun && seedInTheAddress() && choose(seedInTheAddress()));
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);

  const controls = [...document.querySelectorAll("[data-shortcut]")];
  const shortcuts = new Map(controls.map((control) => [control.dataset.shortcut, control]));
  for (const [key, control] of shortcuts) {
    if (!buttons.isGameKey(key)) continue;
    shortcuts.delete(key);
    control.querySelector("kbd").remove();
  }
  shortcuts.set("Escape", element("pause"));
  addEventListener("keydown", (event) => {
    const isForAControl = event.target.matches(event.code === "Enter" ? "button, a, input, select" : "input");
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isForAControl) return;
    shortcuts.get(event.code)?.click();
  });
  buttons.listen(() => {
    if (state() === "ready") resume();
    return state() === "playing";
  });
}

async function start() {
  enter("loading", "Loading Python…");
  listen();
  await rules.ask(boot.downloads, Infinity);
  await rules.ask({ do: "load", ...boot.launch }, LOAD_PATIENCE_S);
  await screen.isReady;
  requestAnimationFrame(step);
  await prepare(seedInTheAddress() || boot.seed || randomSeed());
}

start().catch(fail);
