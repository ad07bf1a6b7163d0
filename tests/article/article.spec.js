// The article: the race, and the figures that follow its trip.

import { MOTION, PHONE, button, cellAt, drag, expect, open, ready } from "../support/site.js";
import { addressOf, result, stepOf, swipe, test } from "../support/site.js";

const RACERS = ["bfs", "dijkstra", "astar", "greedy"];
const results = (figure) => Promise.all(RACERS.map((name) => result(figure, name)));
const openRace = (page, hash = "") => open(page, `index.html${hash}`, "race");

test("four searches cross the country, and Reverse sends them home", async ({ page }) => {
  const race = await openRace(page);
  expect((await results(race)).map(({ searched, cost }) => [searched, cost])).toEqual([
    [8372, 342.63],
    [8736, 169.24],
    [1932, 169.24],
    [121, 387.65],
  ]);
  await expect(race.locator(".verdict")).toHaveText([/102% over/, "cheapest", "cheapest", /129%/]);
  await button(race, "Reverse").click();
  const home = { searched: 6494, cost: 169.24, from: "128,79", to: "8,17" };
  expect(await result(race, "astar")).toEqual(home);
});

test("a click sends every map there, and the link restores it", async ({ page }) => {
  const race = await openRace(page);
  await drag(page, race, ["80,50"], { board: 2 });
  const found = await results(race);
  expect(found.map(({ to }) => to)).toEqual(Array(4).fill("80,50"));
  expect(await results(await ready(page, "scoreboard"))).toEqual(found);

  const link = await addressOf(page);
  await page.goto("about:blank");
  expect(await results(await open(page, link, "race"))).toEqual(found);
  expect(await result(await ready(page, "greedy"))).toEqual(found[3]);
});

test("Share copies a link to the reader's trip", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const race = await openRace(page);
  await drag(page, race, ["80,50"]);
  await button(race, "Share").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect((await result(await open(await context.newPage(), link, "race"))).to).toBe("80,50");
});

test("a close-up steps, and its prose steps aside when a wall is moved", async ({ page }) => {
  const figure = await open(page, "index.html", "dijkstra-close-up");
  const next = await figure.getByRole("listitem").first().locator("span").textContent();
  await button(figure, "Step forward").click();
  await expect(figure.locator(".narration")).toContainText(`${next} was expanded`);
  await drag(page, figure, ["5,2", "5,0"]);
  expect((await result(figure)).cost).toBe(14);
  await expect(page.getByText("About the walls as they were").first()).toBeVisible();
});

test("a click on water goes to the nearest land", async ({ page }) => {
  const race = await openRace(page);
  await drag(page, race, ["105,98"]);
  const { to, cost } = await result(race, "astar");
  const [x, y] = to.split(",").map(Number);
  expect(cost).not.toBeNull();
  expect(Math.hypot(x - 105, y - 98)).toBeLessThan(16);
});

test("the scoreboard follows an end while it is dragged", async ({ page }) => {
  const board = await open(page, "index.html", "scoreboard");
  await drag(page, board, ["8,17", "40,30", "90,45"], { release: false });
  const held = await results(board);
  expect(held.map(({ from }) => from)).toEqual(Array(4).fill("90,45"));
  await page.mouse.up();
  expect(await results(await ready(page, "race"))).toEqual(held);
});

test("the keyboard picks cities, moves the goal and presses phrases", async ({ page }) => {
  const figure = await open(page, "index.html", "scoreboard");
  await figure.getByRole("combobox", { name: /^To/ }).selectOption("Charleston");
  expect((await result(figure, "astar")).searched).toBe(3871);
  await button(page, "stalls in the mountains").press("Enter");
  await figure.getByRole("application").first().focus();
  for (const key of ["Shift+ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect((await result(figure)).to).toBe("127,71");
});

test("why this cell? gives its sum, its turn and its way back", async ({ page }) => {
  const figure = await open(page, "index.html", "astar");
  await page.mouse.move(...(await cellAt(figure, 128, 79)));
  await expect(figure.locator(".inspector")).toContainText("169.2so far+0heuristic=169.2sum");
  await expect(figure.locator(".inspector")).toContainText("1,932");
});

test("a phrase about a place on the way to Florida brings that trip back", async ({ page }) => {
  await drag(page, await openRace(page), ["80,50"]);
  const figure = await ready(page, "dijkstra");
  await button(page, "stalls in the mountains").click();
  expect([(await result(figure)).to, await stepOf(figure)]).toEqual(["128,79", 900]);
  await expect(button(figure, "Original trip")).toBeHidden();
  await expect(button(figure, "Your trip")).toBeVisible();
});

test("a phrase that scrolls far away offers the way back", async ({ page }) => {
  await openRace(page);
  const phrase = button(page, "with smaller cells");
  await phrase.click();
  await expect(phrase).not.toBeInViewport();
  await button(page, "Back to the text").click();
  await expect(phrase).toBeInViewport();
  await expect(button(page, "Back to the text")).toBeHidden();
});

test("a damaged trip link says so", async ({ page }) => {
  const race = await openRace(page, "#trip=1.55-45-3-43-1.425bd");
  await expect(race.getByRole("alert")).toContainText("damaged");
});

test("the fine map is fetched only when asked for, and again if that fails", async ({
  page,
  errors,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".pgm") && fetched.push(request));
  const race = await openRace(page);
  expect(fetched).toHaveLength(0);
  await page.route("**/*.pgm", (route) => route.abort(), { times: 1 });
  await race.getByLabel("Map").selectOption("us-fine");
  await expect(race.getByRole("alert")).toContainText("could not be downloaded");
  errors.length = 0;
  await race.getByLabel("Map").selectOption("us-fine");
  await expect.poll(async () => (await result(race, "astar")).searched).toBe(15868);
  expect(fetched).toHaveLength(2);
});

test("full screen is driven by space and the arrows", async ({ page }) => {
  const race = await openRace(page);
  await button(race, "Full screen").click();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  expect(await stepOf(race)).toBe(1);
  await button(race, "Step forward").click();
  await page.keyboard.press("Space");
  await expect(button(race, "Pause")).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(race).not.toHaveClass(/projected/);
});

test.describe("in motion", () => {
  test.use(MOTION);

  test("the race plays by itself, and rests off screen", async ({ page }) => {
    await page.clock.install();
    const race = await openRace(page);
    await button(race, "Restart").click();
    await expect.poll(() => stepOf(race)).toBeGreaterThan(121);
    await expect(race.locator(".verdict").nth(3)).toContainText("over the cheapest");
    await page.getByText("Please do not plan a trip").scrollIntoViewIfNeeded();
    await expect.poll(() => race.evaluate((it) => it.isVisible)).toBe(false);
    await page.clock.runFor(100);
    const left = await stepOf(race);
    await page.clock.runFor(2000);
    expect(await stepOf(race)).toBe(left);
    expect(left).toBeLessThan(8736);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it takes 24 screens at most, and its contents lead into it", async ({ page }) => {
    await page.goto("index.html");
    expect(await page.evaluate(() => document.body.offsetHeight / innerHeight)).toBeLessThan(24);
    await page.getByRole("link", { name: "The Oregon Trail" }).tap();
    await expect(page.getByRole("heading", { name: "The Oregon Trail" })).toBeInViewport();
  });

  test("all four fit the first screen, and a finger steers and enlarges", async ({ page }) => {
    await page.goto("index.html");
    for (const map of await page.locator("#race canvas.over").all()) {
      await expect(map).toBeInViewport({ ratio: 1 });
    }
    const race = await ready(page, "race");
    await button(race, "Enlarge A").tap();
    await page.touchscreen.tap(...(await cellAt(race, 80, 50, 2)));
    // A cell is about two pixels here, and a touch is rounded to one.
    expect((await result(race)).to).toMatch(/^(79|80|81),(49|50|51)$/);
    const path = [
      [8, 17],
      [20, 25],
      [40, 40],
    ].map(([x, y]) => cellAt(race, x, y, 2));
    await swipe(page, await Promise.all(path));
    expect((await result(race)).from).toMatch(/^(39|40|41),(39|40|41)$/);
  });

  test("Inspect answers the first tap on each map, and stays through a step", async ({ page }) => {
    const race = await openRace(page);
    await race.getByRole("checkbox", { name: "Inspect" }).check();
    for (const [board, words] of ["waited longest", "lowest cost so far"].entries()) {
      await page.touchscreen.tap(...(await cellAt(race, 40, 40, board)));
      await expect(race.locator(".inspector")).toContainText(words);
    }
    await button(race, "Step back").tap();
    await expect(race.locator(".inspector")).toBeVisible();
    await page.getByRole("heading", { level: 1 }).tap();
    await expect(race.locator(".inspector")).toBeHidden();
  });
});
