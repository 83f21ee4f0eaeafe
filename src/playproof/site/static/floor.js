// Tells a browser that is too old so, before anything large is downloaded. Any browser can read it.
"use strict";
(function () {
  function isRecent() {
    var isFirefox = navigator.userAgent.indexOf("Firefox/") >= 0;
    try {
      new RegExp("(?<=a)b"); // Safari 16.4
      return (
        CSS.supports("mix-blend-mode", "plus-lighter") && // Chrome 100
        (!isFirefox || "toSorted" in []) && // Firefox 115
        !!WebAssembly.compileStreaming
      );
    } catch (error) {
      return false;
    }
  }

  // An iPad calls itself a Mac. Every browser on iOS is the system's own Safari inside.
  var isIos = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && "ontouchend" in document;
  window.tooOld = isIos
    ? "这台设备的系统太旧了，运行不了游戏。请在“设置”里更新到 iOS 16.4 或更高。换浏览器没有用。"
    : "这个浏览器运行不了游戏。请更新它，或换用 Chrome 100、Firefox 115、Safari 16.4 或更新的版本。";
  window.isRecent = isRecent();
  // This script comes before the game's own, so it hears of any that is lost.
  addEventListener("error", function (event) {
    if (event.target.tagName === "SCRIPT" && !event.target.dataset.build) window.isIncomplete = true;
  }, true);
  var splash = document.getElementById("splash");
  if (!window.isRecent) {
    splash.className = "failed";
    splash.querySelector("p").textContent = window.tooOld;
    splash.removeChild(document.getElementById("no-loader"));
  }
})();
