// Fills the screen at the 全屏 button, or at F5, which a clicker sends to start a slide show.
"use strict";
if (document.fullscreenEnabled) {
  const fill = () => document.documentElement.requestFullscreen().catch(() => {});
  document.documentElement.classList.add("can-fill");
  document.addEventListener("click", (event) => {
    if (event.target.closest("#fullscreen")) document.fullscreenElement ? document.exitFullscreen() : fill();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "F5" && !event.ctrlKey && document.getElementById("stage")) fill();
  });
}
