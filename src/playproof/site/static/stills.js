// The screens that work while Python loads. `site/preview.py` draws them, and says what each tap does.
"use strict";
window.stills = (function () {
  const boot = JSON.parse(document.body.dataset.boot);
  const app = document.getElementById("app");
  const preview = document.getElementById("preview");
  const heard = new Set();
  const fetching = window.isRecent && boot.stills && fetch(boot.stills).then((got) => got.json());
  const coming = Promise.resolve(fetching || {}).catch(() => ({}));
  let speaker;
  let shown;
  let chosen;
  let isOver = false;

  function hasSaves() {
    try {
      return !!boot.saves && Object.keys(localStorage).some((key) => key.match(boot.saves));
    } catch (_) {
      return false;
    }
  }

  async function stillAt(route) {
    if (!route) return preview && stills.opensAsDrawn() && { html: preview.innerHTML, taps: {} };
    const all = await coming;
    return Object.hasOwn(all, route) ? all[route] : stills.linked(route, all);
  }

  function say({ say: word, clip }) {
    heard.add(word);
    if (clip) {
      speaker = speaker || new Audio();
      speaker.src = clip;
      speaker.play().catch(() => {});
    } else if (window.speechSynthesis) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { lang: "en-US" }));
    }
  }

  // `cover(true)` puts the loading screen in front, and `cover(false)` takes it away.
  function begin(cover) {
    async function show() {
      const route = location.hash.slice(1);
      const still = await stillAt(route).catch(() => null);
      if (isOver || route !== location.hash.slice(1)) return;
      [shown, chosen] = [still, null];
      if (still) app.innerHTML = still.html;
      cover(!still);
      const revealed = still && app.querySelector("[data-reveal]");
      if (revealed) revealed.scrollIntoView({ block: "center" });
    }
    app.classList.add("still");
    app.classList.toggle("returning", hasSaves());
    app.onclick = ({ target }) => {
      const control = target.closest("[data-tap]");
      const effect = control && shown.taps[control.dataset.tap];
      if (effect && effect.say) {
        control.animate({ transform: ["none", "scale(1.12)", "none"] }, 400);
        control.classList.add("heard");
        say(effect);
      } else if (control) {
        chosen = control;
        control.classList.add("awaited");
        if (!Object.keys(shown.taps).length) cover(true);
      }
    };
    onhashchange = show;
    return show();
  }

  // Gives the words that were heard, and the id of a control that is waiting to be pressed.
  function end() {
    isOver = true;
    onhashchange = app.onclick = null;
    app.classList.remove("still", "returning");
    // Safari would keep a level silent that no real tap had started.
    const isMute = navigator.vendor.startsWith("Apple") && shown && Object.keys(shown.taps).length;
    return { heard: [...heard], chosen: chosen && !isMute && chosen.id };
  }

  // A game may replace `linked`, to make a screen of a route that no build could know.
  // It may replace `opensAsDrawn` if what a child has saved can change its first screen.
  return { begin, end, coming, linked: () => null, opensAsDrawn: () => true };
})();
