// Hitboxes that come from turned, mirrored, scaled and oversized sprites.
characters = [
  `
ll
l
llll
`,
  `
  rrrrrrr
r
r
r
r
r
rr
`,
];
options = { theme: "dark", isReplayEnabled: true };
let flyers;
function update() {
  if (!ticks) {
    flyers = times(9, (n) => ({ at: vec(rnd(100), rnd(20, 90)), speed: rnd(0.3, 1), turn: n % 4, size: 1 + (n % 2) }));
  }
  color("yellow");
  for (const f of flyers) {
    f.at.x = wrap(f.at.x + f.speed, 0, 100);
    char(f.turn % 2 ? "a" : "b", f.at, { rotation: f.turn, mirror: { x: f.speed > 0.6 ? -1 : 1 }, scale: { x: f.size, y: f.size } });
  }
  color("black");
  const touched = char("a", 50, input.isPressed ? 40 : 70, { rotation: floor(ticks / 20), edgeColor: "red" }).isColliding.char;
  addScore((touched.a ? 1 : 0) + (touched.b ? 10 : 0));
  color("transparent");
  if (text("wide", 30, 55, { isSmallText: true }).isColliding.char.b) addScore(100);
}
