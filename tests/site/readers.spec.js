// Every page, for every reader: with a screen reader, a thumb, a printer or no scripts.

import { AxeBuilder } from "@axe-core/playwright";
import { showFailure } from "../support/code.js";
import {
  MOTION,
  PAGES,
  PHONE,
  expect,
  heightsOf,
  open,
  ready,
  readyAll,
  test,
} from "../support/site.js";

const SCREENS = { desktop: {}, phone: PHONE };

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

/** Controls under 40 px either way. Links and phrases inside a sentence are as big as their words. */
function smallTargets() {
  const controls = document.querySelectorAll("a, button, input, select, summary, [role=button]");
  const isSmall = (control) => {
    const { width, height } = control.getBoundingClientRect();
    const isInSentence = control.matches(":is(p, li, dd) :is(a, .phrase, .term)");
    return control.checkVisibility() && !isInSentence && Math.min(width, height) < 39.5;
  };
  return [...controls].filter(isSmall).map((control) => control.outerHTML.slice(0, 120));
}

/** Opens a page with all its figures drawn, and returns them. */
async function openWithPictures(page, address) {
  await page.goto(address);
  const figures = await readyAll(page);
  if (address === "code.html") await showFailure(figures[0]);
  return figures;
}

for (const address of PAGES) {
  test(`${address} fits, and keeps its figures' heights as they play, in either font`, async ({
    page,
  }) => {
    test.slow();
    await openWithPictures(page, address);
    const figures = await page.locator("[data-ready]:has(.scrubber)").all();
    expect(figures).not.toHaveLength(0);
    for (const font of ["Four Ways Sans", "Stand-in Sans"]) {
      await page.addStyleTag({
        content: `:root { --sans: "${font}", system-ui; }`,
      });
      for (const width of [320, 360, 390, 1280]) {
        await page.setViewportSize({ width, height: 844 });
        expect(await pageWidth(page)).toBe(width);
        for (const figure of figures) {
          const place = `${await figure.getAttribute("id")}, ${font}, ${width} px`;
          expect(await heightsOf(figure, 80), place).toHaveLength(1);
        }
      }
    }
  });

  for (const [screen, settings] of Object.entries(SCREENS)) {
    test.describe(`${address} on a ${screen}`, () => {
      test.use(settings);

      test("has no axe finding, light or dark, and no small target", async ({ page }) => {
        test.slow();
        await openWithPictures(page, address);
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          // Only the colours differ in the dark, and describing what passes takes axe the longest.
          const axe = new AxeBuilder({ page }).options({
            resultTypes: ["violations"],
            rules: { "label-content-name-mismatch": { enabled: true } },
          });
          if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
          const { violations } = await axe.analyze();
          const found = violations.flatMap(({ id, nodes }) =>
            nodes.map((it) => `${id}: ${it.html}`),
          );
          expect(found, colorScheme).toEqual([]);
        }
        expect(await page.evaluate(smallTargets)).toEqual([]);
      });

      test("does not shift as it starts", async ({ page }) => {
        await page.emulateMedia({ reducedMotion: "no-preference" });
        await page.goto(address);
        const heights = () => page.evaluate(() => document.body.offsetHeight);
        const shift = () =>
          page.evaluate(() => {
            const observer = new PerformanceObserver(() => {});
            observer.observe({ type: "layout-shift", buffered: true });
            const shifts = observer.takeRecords();
            const sources = shifts.flatMap(({ value, startTime, sources }) =>
              sources.map(({ node, previousRect: from, currentRect: to }) =>
                [
                  value,
                  startTime,
                  node?.textContent.trim().slice(0, 30),
                  from.x,
                  from.y,
                  to.x,
                  to.y,
                ].join(" "),
              ),
            );
            return {
              total: shifts.reduce((sum, it) => sum + it.value, 0),
              sources,
            };
          });
        const before = await heights();
        await readyAll(page);
        const { total, sources } = await shift();
        expect(total, sources.join("\n")).toBeLessThan(0.005);
        expect(Math.abs((await heights()) - before)).toBeLessThan(4);
      });
    });
  }

  test(`${address} fits 320 px, with its stand-in fonts`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.route("**/*.woff2", (route) => setTimeout(() => route.continue(), 1500));
    await page.goto(address);
    await readyAll(page);
    expect(await pageWidth(page)).toBe(320);
    const spilling = (labels) =>
      labels.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
    expect(await page.locator(".field > span:visible").evaluateAll(spilling)).toEqual([]);
  });

  test(`${address}: each figure is described, still, and projectable by keyboard`, async ({
    page,
  }) => {
    for (const figure of await openWithPictures(page, address)) {
      const name = await figure.getAttribute("data-figure");
      expect(await figure.evaluate((it) => Boolean(it.view.player?.playing)), name).toBe(false);
      const picture = figure
        .locator(":is([role=img], [role=application], svg[role=group])")
        .first();
      await expect(picture, name).toHaveAccessibleName(/\w+ \w+ \w+ \w+/);
      await figure.getByRole("button", { name: "Full screen" }).press("Enter");
      await expect(figure, name).toHaveClass(/projected/);
      await page.keyboard.press("Escape");
      await expect(figure, name).not.toHaveClass(/projected/);
      await page.waitForFunction(() => !document.fullscreenElement);
    }
  });
}

async function expectStills(page) {
  await expect(page.getByText("It pays 169.2, exactly what Dijkstra pays")).toBeVisible();
  for (const name of ["race", "astar", "trail", "sandbox"]) {
    const still = page.locator(`[data-figure=${name}] .still`).first();
    await still.scrollIntoViewIfNeeded();
    await expect(still).toBeVisible();
    await expect.poll(() => still.evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
  }
  await expect(page.getByRole("button", { name: "Play" })).toHaveCount(0);
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("without scripts, the article has its numbers and finished pictures", async ({ page }) => {
    await page.goto("index.html");
    await expectStills(page);
  });
});

test("without WebAssembly, it says so and shows them too", async ({ page, errors }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("index.html");
  await expect(page.locator("#failure")).toContainText("need WebAssembly");
  await expectStills(page);
  await page.close();
  errors.length = 0;
});

test.describe(() => {
  test.use(MOTION);
  test("printing finishes the race, and has pictures of figures never started", async ({
    page,
  }) => {
    await page.goto("index.html");
    const race = await ready(page, "race");
    const pictures = [];
    page.on(
      "response",
      (response) => response.url().includes("/stills/") && pictures.push(response),
    );
    await page.pdf();
    await expect(race).toHaveAttribute("data-step", "8736");
    expect(pictures.length).toBeGreaterThan(10);
  });
});

test("a browser that is too old is told which would do", async ({ page }) => {
  await page.addInitScript("CSS.supports = () => false");
  await page.goto("lesson.html");
  await expect(page.locator("#failure")).toContainText("Safari 16.4, Firefox 121, Chrome 111");
});

test("the theme can be switched, and is remembered on the next page", async ({ page }) => {
  await page.goto("lesson.html");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.goto("sandbox.html");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(25, 26, 29)");
  const floor = (canvas) => canvas.getContext("2d").getImageData(23, 0, 1, 1).data[0];
  expect(
    await (await ready(page, "sandbox")).locator("canvas.under").first().evaluate(floor),
  ).toBeLessThan(60);
});

test("a page that loads sets its theme once, since each time lays it out again", async ({
  page,
}) => {
  await page.addInitScript("changes = 0; addEventListener('themechange', () => changes++)");
  await open(page, "lesson.html", page.locator("[data-figure]").first());
  expect(await page.evaluate("changes")).toBe(1);
});

test("on a phone of 320 px the header is one line, and its menus reach every page", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("manual.html");
  expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(52);
  const reached = [];
  for (const name of ["Read", "Tools"]) {
    await page.getByRole("button", { name }).click();
    for (const link of await page.getByRole("navigation").getByRole("link").all()) {
      await expect(link).toBeInViewport({ ratio: 1 });
      reached.push(await link.getAttribute("href"));
    }
  }
  expect(reached).toEqual(PAGES);
});

for (const address of ["manual.html", "glossary.html"]) {
  test(`${address} fits 320 px, and has no axe finding`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(address);
    expect(await pageWidth(page)).toBe(320);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
