// A human limit on reaction, in crisp-game-lib. A bird lands without warning. A photograph of it
// earns a point, and any other photograph costs two.
//
// Sound: the bird stays for 600 ms, so a person photographs all five or so. Blind photographs miss
// too often to earn much.
//
// Faulty: the bird stays for 100 ms, and has gone before a person can react. A guess is right one
// time in ten, so doing nothing is a person's best. A machine still gets every bird.
const FAULTY = false;

title = "SNAPSHOT";

description = `
[Tap] Photograph
`;

options = { viewSize: { x: 100, y: 100 } };

const STAY_FRAMES = FAULTY ? 6 : 36;
const GAME_FRAMES = 500;
let landsAt, isTaken, birdShows;

function update() {
  if (!ticks || ticks >= landsAt + STAY_FRAMES) {
    landsAt = ticks + rndi(20, 100);
    isTaken = false;
  }
  birdShows = ticks >= landsAt && !isTaken; // @playproof readout bird_shows: birdShows
  if (input.isJustPressed) {
    addScore(birdShows ? 1 : -2);
    isTaken = isTaken || birdShows;
  }
  color("green");
  rect(20, 56, 60, 3);
  if (birdShows) {
    color("red");
    box(50, 50, 12);
  }
  if (ticks >= GAME_FRAMES) {
    end();
  }
}
