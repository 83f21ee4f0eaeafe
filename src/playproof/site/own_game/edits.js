// In the page of `playproof play FILE.py`: loads it again after an edit, or says why that broke.
const { edition } = JSON.parse(document.body.dataset.boot);
const banner = document.getElementById("problem");
const LOOK_EVERY_MS = 400;

// The edited game is tried on the seed that was being played.
function reload() {
  const seed = document.getElementById("seed").value;
  if (seed) history.replaceState(null, "", `#seed=${seed}`);
  location.reload();
}

async function look() {
  // While the server is stopped, the game goes on as it is.
  const served = await fetch("edition.json").then((response) => response.json()).catch(() => null);
  if (served && served.edition !== edition) return reload();
  const text = banner.querySelector("pre");
  if (served && text.textContent !== served.problem) {
    text.textContent = served.problem;
    banner.hidden = !served.problem;
  }
  setTimeout(look, LOOK_EVERY_MS);
}

look();
