// Plays a figure from start to end, a slide at a time, into an animated GIF.

import { loadModule } from "../engine.js";
import { toCanvas } from "./files.js";
import { HEIGHT, WIDTH } from "./slide.js";

const MOST_FRAMES = 72;
/** In hundredths of a second: the whole run, the slowest frame, and the rest on the last. */
const [RUN, SLOWEST, REST] = [800, 90, 350];
/** In a race, even the quickest search gets this share of the film. */
const LEAST_SHARE = 0.25;

/**
 * The power to which time is raised, so that the film starts slowly enough to show the winner run.
 * @param {{ searched?: number }[]} runs
 */
function easingFor(runs) {
  const counts = runs.map(({ searched }) => searched ?? 0).filter(Boolean);
  if (counts.length < 2) return 1;
  return Math.max(1, Math.log(Math.min(...counts) / Math.max(...counts)) / Math.log(LEAST_SHARE));
}

/**
 * @param {import("../figure.js").FigureElement} figure
 * @param {() => import("./slide.js").Slide} slide of whatever the figure shows
 * @param {(share: number) => void} report
 * @param {AbortSignal} signal
 */
export async function toGif(figure, slide, report, signal) {
  report(0);
  const { Film } = await loadModule("film");
  const { step: resting, length } = figure.view.player;
  const frames = Math.max(1, Math.min(length, MOST_FRAMES));
  const delay = Math.min(SLOWEST, Math.round(RUN / frames));

  const easing = easingFor(figure.view.runs ?? []);

  /** @param {number} share of the film's time */
  async function pixelsAt(share) {
    signal.throwIfAborted();
    figure.control({
      seek: Math.round(Math.max(share * Math.min(frames, length), share ** easing * length)),
    });
    const context = (await toCanvas(slide(), 1)).getContext("2d");
    return new Uint8Array(context?.getImageData(0, 0, WIDTH, HEIGHT).data.buffer ?? []);
  }

  // At its opening, in full flight and at its end, a figure has shown all its colours.
  const sample = new Blob([await pixelsAt(0.15), await pixelsAt(0.6), await pixelsAt(1)]);
  const film = new Film(WIDTH, HEIGHT, new Uint8Array(await sample.arrayBuffer()));
  for (let frame = 0; frame <= frames; frame++) {
    film.add(await pixelsAt(frame / frames), frame < frames ? delay : REST);
    report(frame / frames);
  }
  figure.control({ seek: resting });
  return new Blob([film.finish()], { type: "image/gif" });
}
