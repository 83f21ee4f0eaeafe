// The keyboard, a script's own `var score`, Math.random, and state kept in constants.
var score;
const trail = [];
const seen = new Set();
let x = 50;
function update() {
  x = wrap(x + keyboard.code.ArrowRight.isPressed - keyboard.code["ArrowLeft"].isPressed, 0, 100);
  if (!seen.has(x)) score += Math.random() < 0.5 ? 1 : 2;
  seen.add(x);
  trail.push(x);
  trail.slice(-60).forEach((at, age) => rect(at, 20 + age, 2, 1));
  if (seen.size === 100) complete();
}
