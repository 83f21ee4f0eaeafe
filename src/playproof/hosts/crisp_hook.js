// Runs inside crisp-game-lib 1.5.0's own scope, after its last line, and reaches its private state.
// Input, randomness and scoring stay the library's.
{
  const decorations = { drawScoreOrTime, updateScoreBoards, update$2, add, fillRect, setColor, clear$1 };
  const plain = {
    drawScoreOrTime() {},
    updateScoreBoards() { scoreBoards.length = 0; },
    update$2() {},
    add() {},
    fillRect() {},
    setColor(colour) {
      if (colour !== currentColor) resolveColorValue(colour); // It throws on an unknown one.
      currentColor = colour;
    },
    clear$1() {},
  };
  // A run ends at its first game over, so the library's replay and rewind need no record.
  recordInput = recordFrameState = () => {};
  handleUpdateError = (error) => { throw error; };
  enableCache();

  exports.__library = {
    codes,
    random,
    roots: [random, pos$1, cursorPos],
    get canvas() { return canvas; },
    get isOver() { return state !== "inGame"; },
    get isReady() { return state !== undefined; },
    // The library refreshes a table of 140 keys every frame.
    watchOnly(keys) { code = fromEntities(keys.map((key) => [key, code[key]])); this.roots.push(code); },
    // What no game can read back need not be drawn.
    draw(isDrawing) {
      ({ drawScoreOrTime, updateScoreBoards, update$2, add, fillRect, setColor, clear$1 } = isDrawing ? decorations : plain);
      canvas.isBlind = !isDrawing;
    },
    seed(word) { for (const each of [seedRandom, random, random$1]) each.setSeed(word); },
    begin() {
      exports.score = hiScore = 0;
      exports.time = fastestTime = undefined;
      isWaitingRewind = false;
      currentColor = undefined;
      setColor("black");
      initInGame();
      exports.ticks = 0;
    },
    frame() { update$5(); _update(); },
    save: () => [
      exports.ticks, exports.score, exports.time, state, currentColor, isWaitingRewind,
      isPressed$2, isKeyPressing, isPressed$1, isDown, { ...pressingCode },
    ],
    restore(saved) {
      [
        exports.ticks, exports.score, exports.time, state, currentColor, isWaitingRewind,
        isPressed$2, isKeyPressing, isPressed$1, isDown, pressingCode,
      ] = saved;
      pressingCode = { ...pressingCode };
    },
  };
}
