// Lines, bars and arcs, the shorthand results, particles, and the sound library.
title = "STROKES";
options = { isPlayingBgm: true, seed: 3 };
let angle, dots;
function update() {
  if (!ticks) {
    sss.setTempo(90);
    sss.playMml(sss.generateMml());
    angle = 0;
    dots = times(12, () => vec(rnd(10, 90), rnd(10, 90)));
  }
  angle += input.isPressed ? 0.07 : -0.02;
  color("red");
  dots.forEach((dot) => box(dot, 3, -3));
  color("green");
  if (bar(50, 50, 70, 3, angle).rd) addScore(1);
  color("cyan");
  const ring = arc(50, 50, 30, 2, angle, angle + 1).isColliding.rect;
  if (ring.red && !ring.cyan) {
    addScore(10, 50, 50);
    particle(50, 50, { count: 3 });
  }
  color("transparent");
  if (line(0, ticks % 100, 20, 50, 1).isColliding.rect.green) addScore(100);
}
