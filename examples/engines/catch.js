// A client of the engine protocol in Node: playproof check "cmd:node examples/engines/catch.js"
// Fruit falls down five lanes. Catch it in the basket; three misses end the game.
"use strict";
const readline = require("node:readline");

const LANES = 5, FALL_STEPS = 12;
const LEFT = 1, RIGHT = 2; // An input has one bit for each button, in the order that hello gives.

function dropFruit(game) {
  game.random = (game.random * 48271) % 2147483647;
  game.fruit = { id: `fruit-${++game.dropped}`, lane: game.random % LANES, height: FALL_STEPS };
}

function newGame(seed) {
  const game = { random: ((seed * 7919) % 2147483646) + 1, basket: 2, lives: 3, dropped: 0, held: 0 };
  dropFruit(game);
  return game;
}

function tick(game, input, emit) {
  const pressed = input & ~game.held;
  game.held = input;
  if (pressed & LEFT) game.basket = Math.max(game.basket - 1, 0);
  if (pressed & RIGHT) game.basket = Math.min(game.basket + 1, LANES - 1);
  if (--game.fruit.height > 0) return;
  if (game.fruit.lane === game.basket) emit({ type: "scored", points: 1, opportunity: game.fruit.id });
  else game.lives--;
  dropFruit(game);
}

const view = ({ basket, lives, fruit }) => ({ basket, lives, lane: fruit.lane, height: fruit.height });

// The protocol. Nothing below knows the game but through newGame, tick and view.
let game;
const slots = new Map();
const answers = {
  hello: () => ({ protocol: 1, name: "catch", buttons: ["left", "right"], tick_ms: 100, max_steps: 600, saves: true }),
  reset({ seed }) {
    game = newGame(seed);
    return { view: view(game) };
  },
  step(request) {
    if (request.from !== undefined) game = JSON.parse(slots.get(request.from));
    const reply = { steps: 0, over: false, events: [], views: [] };
    for (const input of request.inputs) {
      const step = ++reply.steps;
      tick(game, input, (event) => reply.events.push({ step, ...event }));
      if (request.views) reply.views.push(view(game));
      if ((reply.over = game.lives === 0)) break;
    }
    if (request.save !== undefined) slots.set(request.save, JSON.stringify(game));
    return reply;
  },
};

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  console.log(JSON.stringify(answers[request.op](request)));
});
