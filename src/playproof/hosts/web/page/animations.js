// CSS animations and transitions follow the run's clock, and send their events on its frames.
function stepTheAnimations(win, run) {
  const known = new WeakMap(), hush = (event) => event.isTrusted && event.stopImmediatePropagation();
  for (const stage of ["start", "end", "iteration", "run", "cancel"]) {
    for (const kind of ["animation", "transition"]) win.addEventListener(kind + stage, hush, true);
  }

  function announce(animation, stage) {
    const { target, pseudoElement } = animation.effect, { animationName, transitionProperty: propertyName } = animation;
    const details = { bubbles: true, animationName, propertyName, pseudoElement: pseudoElement ?? "", elapsedTime: animation.currentTime / 1000 };
    if (animationName) target.dispatchEvent(new win.AnimationEvent(`animation${stage}`, details));
    else if (propertyName) target.dispatchEvent(new win.TransitionEvent(`transition${stage}`, details));
    else if (stage === "end") animation.dispatchEvent(new win.AnimationPlaybackEvent("finish"));
  }

  function adopt(animation) {
    known.set(animation, { rate: animation.playbackRate, round: 0, isNew: true });
    animation.addEventListener("finish", hush, true);
    animation.playbackRate = 0; // Unlike a pause, this leaves `animation-play-state` working.
    animation.currentTime = 0;
  }

  let running = [];
  return {
    // It is called once the page's code has run, before the browser's own clock can move anything.
    collect() {
      running = win.document.getAnimations();
      for (const animation of running) if (!known.has(animation)) adopt(animation);
    },
    // It says whether the page may have heard of anything.
    advance() {
      for (const animation of running) {
        const state = known.get(animation);
        if (animation.playState !== "running" || !state.rate) continue;
        if (state.isNew) announce(animation, "start");
        state.isNew = false;
        const time = animation.currentTime + FRAME_MS * state.rate;
        if (time + 1e-6 >= animation.effect.getComputedTiming().endTime) {
          animation.playbackRate = state.rate;
          animation.finish();
          announce(animation, "end");
          continue;
        }
        animation.currentTime = time;
        const round = animation.effect.getComputedTiming().currentIteration ?? 0;
        if (round !== state.round) announce(animation, "iteration");
        state.round = round;
      }
      return running.length > 0;
    },
  };
}
