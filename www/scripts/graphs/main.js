// This page once had two editors. Their links open on the homework page.

import { poseKey, readAddress } from "../kit/address.js";
import "../kit/diagram/element.js";

/**
 * @param {string} key of an editor
 * @returns {string | undefined} where its part of the address opens now
 */
function forwarded(key) {
  const [link, pose] = [readAddress(key), readAddress(poseKey(key))];
  if (link === undefined && !pose) return undefined;
  const at = pose ? `&${poseKey("homework")}=${pose}` : "";
  // The editor wrote no link for the graph that it began with.
  if (link === undefined) return `homework.html${linksIn("#town")[0].hash}${at}`;
  return `homework.html#homework=${key === "graph" ? "graph-" : ""}${link}${at}`;
}

/** @param {string} selector */
function linksIn(selector) {
  return /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(`${selector} a`));
}

async function forward() {
  const addresses = ["graph", "homework"].flatMap((key) => forwarded(key) ?? []);
  const links = linksIn("#two-graphs");
  addresses.forEach((address, at) => links[at].setAttribute("href", address));
  // The offline file rewrites each link to another page, as soon as this script pauses.
  await Promise.resolve();
  if (addresses.length === 1) location.replace(links[0].href);
  if (addresses.length < 2) return;
  links[0].parentElement?.removeAttribute("hidden");
  links[0].scrollIntoView({ block: "center" });
}

forward();
addEventListener("hashchange", forward);
