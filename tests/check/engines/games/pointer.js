// Only a tap on the target scores, and a miss ends the game.
options = { viewSize: { x: 120, y: 90 } };
let target, lives;
function update() {
  if (!ticks) {
    target = vec(rnd(15, 105), rnd(15, 75));
    lives = 8;
  }
  color("purple");
  box(target, 30);
  color("black");
  const isOn = box(input.pos, 3).isColliding.rect.purple;
  if (input.isJustPressed && isOn) {
    addScore(1);
    target.set(rnd(15, 105), rnd(15, 75));
  } else if (input.isJustPressed || ticks % 200 === 199) {
    lives--;
  }
  if (!lives) end();
}
