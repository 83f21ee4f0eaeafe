// It offers a rewind where others end, and is started by init().
let state;
function play_() {
  if (!ticks) state = { y: 50 };
  state = frameState(state);
  state.y += input.isPressed ? -0.5 : 0.5;
  box(50, state.y, 4);
  addScore(0.25);
  if (state.y < 0 || state.y > 100) rewind();
}
init({ update: play_, title: "REWIND", options: { isRewindEnabled: true, theme: "crt" } });
