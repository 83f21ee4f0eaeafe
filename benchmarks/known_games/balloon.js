// Camping, in crisp-game-lib. Steer a balloon through the gaps of seven walls, for a point each.
//
// Sound: each gap is 32 pixels high and is in sight for over a second, so a person passes them all.
// A blind balloon meets six gaps in ten, and the first wall that it touches ends the game.
//
// Faulty: there is no ceiling, so holding the button floats over every wall for full marks.
const FAULTY = false;

title = "BALLOON";

description = `
[Hold] Rise
`;

options = { viewSize: { x: 100, y: 100 } };

const WALLS = 7;
const WALL_SPACING = 78;
const WALL_SPEED = 1.2;
const BALLOON_X = 10;
const BALLOON_SPEED = 0.8;
const HALF_GAP = 16;
let altitude, walls;

function update() {
  if (!ticks) {
    altitude = 50; // @playproof readout altitude: altitude
    walls = times(WALLS, (index) => ({ x: 104 + index * WALL_SPACING, gap: rnd(26, 74) }));
  }
  // @playproof readout wall_distance: walls.length > 0 ? walls[0].x - BALLOON_X : 0
  // @playproof readout gap_above: walls.length > 0 ? walls[0].gap - altitude : 0
  altitude = max(altitude + (input.isPressed ? BALLOON_SPEED : -BALLOON_SPEED), 2);
  if (!FAULTY) {
    altitude = min(altitude, 98);
  }
  color("red");
  remove(walls, (wall) => {
    wall.x -= WALL_SPEED;
    rect(wall.x, 0, 4, 100 - wall.gap - HALF_GAP);
    rect(wall.x, 100 - wall.gap + HALF_GAP, 4, wall.gap - HALF_GAP);
    const isPassed = wall.x < BALLOON_X - 7;
    if (isPassed) {
      addScore(1);
    }
    return isPassed;
  });
  color("blue");
  if (box(BALLOON_X, 100 - altitude, 4).isColliding.rect.red || walls.length === 0) {
    end();
  }
}
