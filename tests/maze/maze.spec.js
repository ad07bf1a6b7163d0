import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, TARGET } from "../support/servers.js";
import * as site from "../support/site.js";

const { test, expect, open, ready, button, result, cellAt, stepOf } = site;

const fourways = (line, input) =>
  execFileSync(join(TARGET, "debug/fourways"), line.split(" "), { input, encoding: "utf8" });
const input = (name) => join(ROOT, "crates/pathfiles/tests/inputs", name);
const slider = (figure, name) => figure.getByRole("slider", { name });
const textOf = (figure) => figure.evaluate((it) => it.exported("file"));

test("C13: a seed gives the maze that the command line prints", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const maze = await open(page, "maze.html", "maze");
  for (const [seed, width, loops] of [
    [1, 24, 0],
    [4294967295, 72, 15],
  ]) {
    await maze.getByLabel("Seed").fill(String(seed));
    await maze.getByLabel("Seed").press("Enter");
    await slider(maze, "Size").fill(String(width));
    await slider(maze, "Loops").fill(String(loops));
    await button(maze, "Copy as text").click();
    const size = `--width ${width} --height ${(width / 3) * 2}`;
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(fourways(`maze ${size} --seed ${seed} --loops ${loops}`));
  }
});

test("a seed that is no whole number changes nothing, and says why", async ({ page }) => {
  const maze = await open(page, "maze.html", "maze");
  const [seed, before] = [maze.getByLabel("Seed"), await textOf(maze)];
  for (const bad of ["-1", "1.5", "4294967296", ""]) {
    await seed.fill(bad);
    await seed.press("Enter");
    expect(await seed.evaluate((it) => it.validationMessage)).not.toBe("");
    expect(await textOf(maze)).toBe(before);
  }
});

test("the weight answers while it is dragged, and a perfect maze keeps its route", async ({
  page,
}) => {
  const maze = await open(page, "maze.html", "perfect");
  const { x, y, width, height } = await slider(maze, "Weight of the guess").boundingBox();
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  expect(await result(maze)).toMatchObject({ searched: 215, cost: 112 });
  await page.mouse.move(x + width, y + height / 2);
  await expect(maze.locator(".readout")).toContainText("135 cells searched route of 112 moves");
  await expect(
    maze.getByRole("img", { name: /^Cells searched: 215 at weight 0, 180/ }),
  ).toBeVisible();
});

test("a click, a drag and the keyboard each move the goal", async ({ page }) => {
  const maze = await open(page, "maze.html", "perfect");
  await page.mouse.click(...(await cellAt(maze, 7, 0)));
  expect(await result(maze)).toMatchObject({ to: "7,0", cost: 99 });
  await site.drag(
    page,
    maze,
    [
      [7, 0],
      [3, 3],
    ],
    { release: false },
  );
  expect((await result(maze)).to).toBe("3,3");
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await maze.getByRole("application").focus();
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect((await result(maze)).to).toBe("2,4");
});

test("the loops open on a longer route, and a wall can be clicked away", async ({ page }) => {
  const maze = await open(page, "maze.html", "loops");
  await expect(maze.locator(".verdict")).toHaveText("60% over the cheapest");
  await expect(maze.locator(".narration")).toContainText("The dashed route takes 40 moves");
  const wall = await cellAt(maze, 7.45, 0);
  await page.mouse.click(...wall);
  expect((await result(maze)).cost).toBe(52);
  await page.mouse.click(...wall);
  expect((await result(maze)).cost).toBe(64);
});

test("a link restores size, seed, loops, weight and goal", async ({ page, context }) => {
  const maze = await open(page, "maze.html", "maze");
  await button(maze, "New maze").click();
  await slider(maze, "Size").fill("12");
  await slider(maze, "Loops").fill("20");
  await slider(maze, "Weight of the guess").fill("2.5");
  await page.mouse.click(...(await cellAt(maze, 9, 2)));
  await expect(page).toHaveURL(/#maze=1\.12-8-10-20-25-33\./);

  const theirs = await open(await context.newPage(), page.url(), "maze");
  expect(await result(theirs)).toEqual(await result(maze));
  expect(await textOf(theirs)).toBe(await textOf(maze));
  const cut = await open(await context.newPage(), page.url().slice(0, -1), "maze");
  await expect(cut.getByRole("alert")).toContainText("This link is damaged");
});

test("a link to a later figure arrives at that figure", async ({ page, context }) => {
  const maze = await open(page, "maze.html", "loops");
  await button(maze, "New maze").click();
  const theirs = await context.newPage();
  await theirs.goto(page.url());
  await expect(theirs.locator("[data-figure=loops]")).toBeInViewport({ ratio: 0.8 });
});

test("the sandbox opens the same maze, with the same result", async ({ page }) => {
  const maze = await open(page, "maze.html", "loops");
  const before = await result(maze);
  await maze.getByRole("link", { name: "Open in the sandbox" }).click();
  const sandbox = await ready(page, "sandbox");
  await expect.poll(() => result(sandbox, "astar")).toEqual(before);
});

test("a typed maze comes back in its own symbols, and survives a reload", async ({ page }) => {
  const maze = await open(page, "maze.html", "text");
  await maze.getByLabel("Your maze").fill("XXXXXX\nXA  XX\nXXX BX\nXXXXXX");
  const solved = "XXXXXX\nXA**XX\nXXX*BX\nXXXXXX\n";
  await expect(maze.getByLabel("Solved")).toHaveValue(solved);
  await page.reload();
  await expect(maze.getByLabel("Solved")).toHaveValue(solved);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(maze, "Save").click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(solved);
});

test("a typed maze, even a refused one, waits while the reader is away", async ({ page }) => {
  const text = "#####\n#S.S#\n#..G#\n#####";
  const maze = await open(page, "maze.html", "text");
  await maze.getByLabel("Your maze").fill(text);
  await expect(maze.getByLabel("Not solved")).toBeVisible();
  for (const name of ["Lesson", "Maze"])
    await page.getByRole("navigation").getByRole("link", { name }).click();
  await expect((await ready(page, "text")).getByLabel("Your maze")).toHaveValue(text);
});

test("a bad file is refused in words, and the next one is solved", async ({ page }) => {
  const maze = await open(page, "maze.html", "text");
  await maze.locator("[type=file]").setInputFiles(input("bad-two-starts.txt"));
  await expect(maze.getByRole("alert")).toContainText(/bad-two-starts\.txt.*start/);
  await maze.locator("[type=file]").setInputFiles(input("box-plus.txt"));
  await expect(maze.getByRole("alert")).toBeHidden();
  const text = await readFile(input("box-plus.txt"), "utf8");
  const { cost, searched } = JSON.parse(fourways("solve - --algo bfs --json", text));
  expect(await result(maze)).toMatchObject({ cost, searched });
  await expect(maze.getByLabel("Your maze")).toHaveValue(text);
});

test("a doubtful reading is announced, and can be overruled", async ({ page }) => {
  const maze = await open(page, "maze.html", "text");
  await maze.locator("[type=file]").setInputFiles(input("binary-which-is-wall.txt"));
  const account = maze.locator(".account");
  await expect(account).toContainText("“1” as wall");
  await maze.locator(".doubts button").first().click();
  await expect(account).toContainText("“0” as wall");
  await page.reload();
  await expect(account).toContainText("“0” as wall");
});

test.describe("in motion", () => {
  test.use(site.MOTION);

  test("the carving plays by itself and flows into the search", async ({ page }) => {
    const maze = await open(page, "maze.html", "maze");
    await expect(maze.locator(".readout")).toContainText("Carver");
    await maze.getByLabel("Speed").selectOption("16");
    await expect(maze.locator(".verdict")).toHaveText("cheapest");
    await expect.poll(() => stepOf(maze)).toBe(1230);
    await slider(maze, "Position").fill("308");
    await expect(maze.locator(".readout")).toContainText("thread of 209 rewinding…");
  });
});

test.describe("on a phone", () => {
  test.use(site.PHONE);

  test("a tap moves the goal, or asks about a room, and a swipe scrolls", async ({ page }) => {
    const maze = await open(page, "maze.html", "perfect");
    await page.touchscreen.tap(...(await cellAt(maze, 7, 0)));
    expect((await result(maze)).to).toBe("7,0");
    await maze.getByLabel("Inspect").check();
    await page.touchscreen.tap(...(await cellAt(maze, 1, 1)));
    await expect(maze.locator(".inspector")).toContainText("Cell 1,1");
    await maze.getByLabel("Inspect").uncheck();

    const top = await page.evaluate(() => scrollY);
    await site.swipe(page, await Promise.all([10, 8, 6, 3].map((y) => cellAt(maze, 14, y))));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    expect((await result(maze)).to).toBe("7,0");
  });

  for (const width of [320, 390]) {
    test(`no figure changes its height as it plays, at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.goto("maze.html");
      for (const figure of await page.locator("[data-figure]").all()) {
        await ready(page, figure);
        expect(await site.heightsOf(figure), await figure.getAttribute("id")).toHaveLength(1);
      }
    });
  }
});

test("a phrase that quotes a number brings back the maze that it is about", async ({ page }) => {
  await page.goto("maze.html");
  for (const [name, words, expected] of [
    ["perfect", "This one", { cost: 99 }],
    ["perfect", "plain A*", { searched: 180 }],
  ]) {
    const maze = await ready(page, name);
    await button(maze, "New maze").click();
    await page.locator(".phrase", { hasText: words }).click();
    await expect.poll(() => result(maze)).toMatchObject(expected);
  }
});
