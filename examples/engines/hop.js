// A crisp-game-lib game: playproof check crisp:examples/engines/hop.js --promises examples/engines/hop.toml
title = "HOP";

description = `
[Tap] Hop
`;

characters = [
  `
 llll
l l ll
llllll
 l  l
`,
];

options = { viewSize: { x: 100, y: 60 } };

const GROUND = 50;
const HOP_COST = 30;
let height, rise, energy, rocks, spawned;

function update() {
  if (!ticks) {
    height = rise = spawned = 0;
    energy = 100; // @playproof readout energy: energy
    rocks = [];
  }
  if (input.isJustPressed && height === 0 && energy >= HOP_COST) {
    rise = 1.6;
    energy -= HOP_COST;
    play("jump");
  }
  height = max(height + rise, 0);
  rise = height > 0 ? rise - 0.1 : 0;
  energy = min(energy + 0.4, 100);
  if (!rocks.length || rocks[rocks.length - 1].x < rocks[rocks.length - 1].gap) {
    rocks.push({ id: ++spawned, x: 104, gap: rnd(-10, 25) });
  }
  color("light_black");
  rect(0, GROUND, 100, 10);
  color("green");
  rect(20, 12, energy * 0.6, 3);
  color("red");
  remove(rocks, (rock) => {
    rock.x -= difficulty;
    box(rock.x, GROUND - 3, 4, 6);
    if (rock.x < 10 && !rock.isPassed) {
      rock.isPassed = true;
      addScore(1, rock.x, 30); // @playproof opportunity: `rock-${rock.id}`
    }
    return rock.x < -20;
  });
  color("blue");
  if (char("a", 20, GROUND - 2 - height).isColliding.rect.red) {
    play("explosion");
    end();
  }
}
