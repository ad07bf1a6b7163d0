// Inlined in every page, because it must speak when no other script could be loaded.
(() => {
  /** @type {Record<string, string>} */
  const messages = {
    file: "Browsers will not run the figures from a folder on disk, so these are still pictures. Serve the folder instead (“cargo xtask serve”, or any static web server), or use the one-file edition.",
    old: "This browser is older than the figures expect, so they may look wrong or stay still. They need Safari 16.4, Firefox 121, Chrome 111 or later. The text reads either way.",
    start: `The figures could not start, so they are shown as still pictures. ${
      "WebAssembly" in window
        ? "Check your connection, and reload the page."
        : "They need WebAssembly, which is switched off."
    }`,
    part: "Part of this page did not load. Check your connection, and reload the page.",
    crash:
      "A figure has crashed, which is our fault. Reload the page to carry on: what you made has been kept.",
  };

  // The newest feature that the site uses in each of the three.
  const isOld = !(
    HTMLScriptElement.supports?.("importmap") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );

  /** @param {string} kind */
  function fail(kind) {
    const notice = document.getElementById("failure");
    if (!notice) return addEventListener("DOMContentLoaded", () => fail(kind));
    if (kind === "file" || kind === "start") document.documentElement.classList.add("failed");
    notice.setAttribute("role", "alert");
    notice.hidden = false;
    notice.textContent = messages[isOld && kind === "start" ? "old" : kind];
    const close = notice.appendChild(document.createElement("button"));
    close.textContent = "Close";
    close.onclick = () => (notice.hidden = true);
  }

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) {
      fail(location.protocol === "file:" ? "file" : "start");
    }
  }

  document.documentElement.classList.add("scripted");
  if (isOld) fail("old");
  addEventListener("error", onError, true);
  addEventListener("figurefailure", (event) => fail(/** @type {CustomEvent} */ (event).detail));
})();
