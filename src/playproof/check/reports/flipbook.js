// Shows frames that were drawn beforehand, at the pace of the run.
"use strict";
(async function () {
  const frames = await (await fetch("frames.json")).json();
  const [play, position, clock] = ["play", "position", "clock"].map((id) => document.getElementById(id));
  // A shadow root keeps the game's styles to itself; the page's policy stops its scripts.
  const screen = document.getElementById("screen").attachShadow({ mode: "open" });
  const lines = [...document.querySelectorAll("#log li")];
  const last = frames.length - 1;
  let startedAt = null;

  function show(index) {
    const [ms, step, html] = frames[index];
    position.value = index;
    screen.innerHTML = html;
    clock.textContent = `step ${step}, ${(ms / 1000).toFixed(2)} s`;
    for (const line of lines) line.classList.toggle("to-come", Number(line.dataset.step) > step);
  }

  function stop() {
    startedAt = null;
    play.textContent = "Play";
  }

  function advance() {
    if (startedAt === null) return;
    let index = position.valueAsNumber;
    while (index < last && frames[index + 1][0] <= performance.now() - startedAt) index++;
    if (index !== position.valueAsNumber) show(index);
    if (index === last) stop();
    else requestAnimationFrame(advance);
  }

  function start() {
    show(position.valueAsNumber === last ? 0 : position.valueAsNumber);
    startedAt = performance.now() - frames[position.valueAsNumber][0];
    play.textContent = "Pause";
    advance();
  }

  if (last < 0) return;
  position.max = last;
  position.oninput = () => { stop(); show(position.valueAsNumber); };
  play.onclick = () => (startedAt === null ? start() : stop());
  show(0);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) stop();
  else start();
})();
