// While Python loads, a teacher's link shows its first six words on a built-in level's screen.
"use strict";
stills.linked = async function (route, all) {
  const [, payload] = route.match(/^list=([\w-]+)/);
  const text = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(text, (each) => each.charCodeAt(0))]).stream();
  const list = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
  const known = Object.values(all).flatMap((still) => Object.values(still.taps));
  const page = document.createElement("div");
  const taps = {};
  page.innerHTML = Object.values(all).find((still) => Object.keys(still.taps).length).html;
  // Only Python can store the list, so nothing may lead away from it before then.
  page.querySelector("header").style.visibility = "hidden";
  page.querySelectorAll(".word").forEach((card, n) => {
    const [word, picture, meaning] = list.words[list.boards[0][n]];
    const face = card.querySelector(".picture");
    const isWritten = picture.startsWith("meaning-");
    face.style.backgroundImage = isWritten ? "" : `url(pictures/${encodeURIComponent(picture)}.svg)`;
    if (isWritten) face.appendChild(document.createElement("b")).textContent = meaning.slice(0, 9);
    card.setAttribute("aria-label", `听一听：${meaning}`);
    taps[card.dataset.tap] = known.find((each) => each.say === word) || { say: word };
  });
  return { html: page.innerHTML, taps };
};

// A child who has chosen a textbook is not shown the categories first.
stills.opensAsDrawn = function () {
  const hasBook = (key) => key.endsWith(".match3") && /"book":"\w/.test(localStorage.getItem(key));
  try {
    return !Object.keys(localStorage).some(hasBook);
  } catch (_) {
    return true;
  }
};
