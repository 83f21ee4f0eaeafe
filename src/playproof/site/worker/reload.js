// In every page of `playproof play --reload`: loads it again once the server has a new build.
"use strict";
(function () {
  const { stamp } = document.currentScript.dataset;
  async function look() {
    const served = await fetch("/stamp").then((response) => response.text(), () => stamp);
    if (served === stamp) setTimeout(look, 500);
    else location.reload();
  }
  look();
})();
