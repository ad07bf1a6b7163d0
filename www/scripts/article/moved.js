// Some of the article's figures are now on the heuristics page, and their links open there.

import { poseKey, readAddress } from "../kit/address.js";

const KEYS = ["weight", "landmarks"];
const IDS = ["#anywhere", "#river"];

async function forward() {
  const notice = document.getElementById("moved");
  const isMoved = KEYS.some((key) => readAddress(key) !== undefined || readAddress(poseKey(key)));
  if (!notice || !(isMoved || IDS.includes(location.hash))) return;
  const link = /** @type {HTMLAnchorElement} */ (notice.querySelector("a"));
  const parts = location.hash.slice(1).split("&");
  const moved = parts.filter((part) => !part.startsWith("grid"));
  link.setAttribute("href", `heuristics.html#${moved.join("&")}`);
  // The offline file rewrites each link to another page, as soon as this script pauses.
  await Promise.resolve();
  // A drawing opens only here, so an address that has one too is offered both.
  if (moved.length === parts.length) location.replace(link.href);
  else notice.hidden = false;
}

forward();
addEventListener("hashchange", forward);
