// Firefox and WebKit: each page compared with Chromium, and worked with a real mouse.

import { BROWSERS } from "../support/browsers.js";
import { PAGES, expect, test } from "../support/site.js";

/** Starts each figure, steps it back from its end, and reports what it shows. */
async function survey() {
  const report = [];
  for (const figure of document.querySelectorAll("[data-figure]:not([hidden])")) {
    figure.scrollIntoView();
    await customElements.whenDefined(figure.localName);
    await figure.start();
    const length = figure.view.player?.length ?? 0;
    figure.control({ seek: length });
    figure.querySelector("[aria-label='Step back']")?.click();
    figure.paint();
    const canvas = figure.querySelector("canvas.over");
    const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const runs = [...figure.querySelectorAll("[data-run]")].map(({ dataset }) => dataset);
    report.push({
      name: figure.dataset.figure,
      ready: "ready" in figure.dataset,
      step: figure.dataset.step ?? null,
      painted: pixels ? pixels.some(Boolean) : null,
      runs: runs.map(({ run, searched, cost }) => `${run} ${searched} ${cost}`),
    });
  }
  return { report, failure: document.getElementById("failure").textContent };
}

/** Starts a figure at its end, and gives the places of some cells in the window. */
async function placesOf(id, cells) {
  const figure = document.getElementById(id);
  await customElements.whenDefined(figure.localName);
  await figure.start();
  figure.control({ seekShare: 1 });
  const canvas = figure.querySelector("canvas.over");
  canvas.scrollIntoView({ block: "center" });
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const { cols, rows } = canvas.dataset;
  return cells.map(([x, y]) =>
    [left + ((x + 0.5) * width) / cols, top + ((y + 0.5) * height) / rows].map(Math.round),
  );
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} shows what Chromium does, on every page`, async ({ page, baseURL }) => {
    test.setTimeout(400_000);
    const browser = await launch();
    try {
      for (const address of PAGES) {
        await page.goto(address);
        const expected = await page.evaluate(survey);
        expect(expected.report.map((it) => it.ready && it.painted !== false)).not.toContain(false);
        await browser.visit(baseURL + address);
        expect(await browser.run(survey), address).toEqual(expected);
      }
    } finally {
      await browser.close();
    }
  });

  test(`${name} draws, drags, inspects, keeps, exports and runs code`, async ({ baseURL }) => {
    test.setTimeout(200_000);
    const browser = await launch();
    const places = (id, ...cells) => browser.run(placesOf, id, cells);
    const expectText = (selector, pattern) =>
      expect
        .poll(() => browser.run((selector) => document.querySelector(selector).innerText, selector))
        .toMatch(pattern);
    try {
      await browser.visit(`${baseURL}sandbox.html`);
      const [top, bottom, start, beyond] = await places(
        "sandbox",
        [5, 0],
        [5, 14],
        [2, 7],
        [18, 7],
      );
      await browser.mouse(top, "down", bottom, "up");
      await expectText(".verdict", /no route/);
      await browser.mouse(start, "down", beyond, "up");
      await expectText(".cost", /cost 3$/);
      await browser.mouse(...(await places("sandbox", [19, 7])));
      await expectText(".inspector", /Cell 19,7[^]*Expanded 2nd/);
      await browser.visit(`${baseURL}index.html`);
      const [goal, inland] = await places("race", [128, 79], [72, 45]);
      await browser.mouse(goal, "down", inland, "up");
      await expectText("#race .trip", /^Corvallis to (?!Jacksonville)/);
      await browser.visit(`${baseURL}sandbox.html`);
      await places("sandbox");
      await expectText(".cost", /cost 3$/);
      await browser.run(() => document.querySelector("[data-export]").click());
      const previewWidth = () => document.querySelector(".exporting img")?.naturalWidth ?? 0;
      await expect.poll(() => browser.run(previewWidth)).toBe(480);
      await browser.visit(`${baseURL}code.html`);
      await browser.run(async () => {
        await customElements.whenDefined("fw-code");
        document.querySelector("[data-check]").click();
      });
      const said = () =>
        document.querySelector(".says").textContent +
        document.querySelector("fw-code > .refusal p").textContent;
      await expect.poll(() => browser.run(said), { timeout: 90_000 }).toMatch(/\w/);
      expect(await browser.run(said)).toContain("cheaper way");
    } finally {
      await browser.close();
    }
  });
}
