// A slow machine on demand, to find the tests that read a result without waiting for it.

import { setTimeout as sleep } from "node:timers/promises";

/** Makes the network, the store, files and frames answer this many milliseconds late. */
export async function addLag(context, milliseconds) {
  await context.route("**/*", (route) => sleep(milliseconds).then(() => route.fallback()));
  await context.addInitScript((milliseconds) => {
    const late =
      (callback, wait = milliseconds) =>
      (...values) =>
        setTimeout(callback, wait, ...values);
    for (const [{ prototype }, name] of [
      [IDBTransaction, "oncomplete"],
      [FileReader, "onloadend"],
    ]) {
      const { set } = Object.getOwnPropertyDescriptor(prototype, name);
      Object.defineProperty(prototype, name, {
        set(handler) {
          set.call(this, late(handler));
        },
      });
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = late(request, milliseconds / 2);
    // The ids are now those of timers, and must not cancel someone else's frame.
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  }, milliseconds);
}
