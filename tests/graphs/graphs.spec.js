import {
  PHONE,
  button,
  expect,
  heightsOf,
  ready,
  result,
  stepOf,
  swipe,
  test,
} from "../support/site.js";

async function openFigure(page, id) {
  await page.goto("graphs.html");
  return ready(page, page.locator(`#${id}`));
}

const vertex = (figure, name) => button(figure, `Vertex ${name}\\b`);
const costOf = async (figure) => (await result(figure)).cost;
const expectCost = (figure, cost) => expect.poll(() => costOf(figure)).toBe(cost);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the list and the matrix follow the chosen vertex", async ({ page }) => {
  const figure = await openFigure(page, "storage");
  await button(figure, "From G").click();
  await expect(figure.locator("tr.chosen")).toHaveText([/^GD 9 F 3 H 3/, "G933"]);
  await figure.getByLabel("One-way edges").check();
  await expect(figure.getByRole("status")).toContainText("No edge leads out of G.");
});

test("a stack and a queue hold the same vertices in different orders", async ({ page }) => {
  await page.goto("graphs.html");
  for (const id of ["dfs", "bfs"]) {
    const figure = await ready(page, page.locator(`#${id}`));
    await figure.getByRole("slider").fill("8");
  }
  await expect(page.locator("#dfs .container li")).toHaveText(["D", "F", "E"]);
  await expect(page.locator("#bfs .container li")).toHaveText(["D", "E", "F"]);
  await expect(page.locator("#dfs .calls li")).toHaveText(["S", "A", "C"]);
});

test("breadth-first answers 10 and Dijkstra 3", async ({ page }) => {
  const figure = await openFigure(page, "triangle");
  expect(await result(figure, "bfs")).toMatchObject({ cost: 10, from: "S", to: "D" });
  expect(await result(figure, "dijkstra")).toMatchObject({ cost: 3 });
  await vertex(figure, "D").last().hover();
  await expect(figure.locator(".inspector")).toContainText("The way back: D → M → S.");
});

test("a phrase in the prose seeks to an offer that improves", async ({ page }) => {
  const figure = await openFigure(page, "dijkstra");
  await button(page, "C offers 6").click();
  await expect(figure.locator(".narration p")).toContainText("which beats the 8 it held");
  await expect(figure.locator(".pill.lost")).toHaveText(["7", "8"]);
});

test("the heap pushes and pops, and refuses what is not a number", async ({ page }) => {
  const figure = await openFigure(page, "heap");
  await figure.getByLabel("Number to push").fill("1");
  await button(figure, "Push").click();
  const picture = figure.locator(".picture svg");
  await expect(picture).toHaveAccessibleName(/\[1, 3, 8, 9, 5, 12, 10, 14, 11, 6\]/);
  await button(figure, "Pop").click();
  await expect(picture).toHaveAccessibleName(/\[3, 5, 8, 9, 6, 12, 10, 14, 11\]/);
  await figure.getByLabel("Number to push").fill("x");
  await button(figure, "Push").click();
  await expect(figure.getByRole("alert")).toContainText("whole number");
});

test("a weight is changed, refused in place, undone and kept in the link", async ({ page }) => {
  const figure = await openFigure(page, "editor");
  await button(figure, "Edge S–E").click();
  const weight = figure.getByRole("textbox", { name: "Weight" });
  await weight.fill("-4");
  await expect(figure.getByRole("alert")).toContainText("negative");
  await weight.fill("");
  await expect(figure.getByRole("alert")).toContainText("empty");
  await expectCost(figure, 11);
  await weight.pressSequentially("4.5");
  await expectCost(figure, 11.5);
  await button(figure, "Undo").click();
  await expectCost(figure, 11);
  await button(figure, "Redo").click();
  await page.reload();
  await expectCost(figure, 11.5);
});

test("a copied link opens on its own graph", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await openFigure(page, "editor");
  await button(page, "a free tunnel").click();
  await button(figure, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(figure).toBeInViewport({ ratio: 0.8 });
  await expect(figure.locator(".verdict")).toHaveText("10% over the cheapest");
  await page.goto(link.slice(0, -10));
  await expect(figure.getByRole("alert")).toContainText("damaged");
});

test("dragging the goal away makes the straight line overshoot", async ({ page }) => {
  const figure = await openFigure(page, "editor");
  const [x, y] = await centreOf(vertex(figure, "G"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 140, { steps: 4 });
  await page.mouse.up();
  await expect(figure.getByRole("status")).toContainText("The straight line overshoots: from H");
  await page.keyboard.press("Control+z");
  await expect(figure.getByRole("status")).toContainText("never overshoots");
});

test("a vertex is added, joined, made the goal and cut off by keyboard", async ({ page }) => {
  const figure = await openFigure(page, "editor");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(figure, "Add vertex").press("Enter");
  await press("Tab");
  await expect(vertex(figure, "J")).toBeFocused();
  await press("Shift+ArrowLeft", "Tab", "Tab", "Tab", "Enter");
  await expect(figure.locator(".verdict")).toHaveText("no route");
  await press("Shift+Tab", "Shift+Tab", "Enter", "ArrowLeft", "ArrowLeft", "Enter");
  await expect(button(figure, "Edge J–G")).toBeFocused();
  await press("Tab", "Control+a", "5", "Enter");
  await expectCost(figure, 16);
  await press("Delete");
  await expectCost(figure, null);
  await expect(figure.locator("[data-spot]:focus")).toHaveCount(1);
});

test("typed edges give the table, and a bad line is named", async ({ page }) => {
  const figure = await openFigure(page, "homework");
  const edges = figure.getByRole("textbox");
  await edges.fill("S M 1\nM-D 2\n\nS,D,10");
  const rows = figure.locator("tbody tr");
  await expect(rows).toHaveText(["0–0∞∞", "1S010 S1 S", "2M03 M1 S", "3D03 M1 S"]);
  await figure.getByRole("combobox", { name: "Goal" }).selectOption("D");
  await figure.getByRole("radio", { name: "Breadth-first" }).check();
  await expectCost(figure, 10);
  await page.reload();
  await expect(edges).toHaveValue("S M 1\nM-D 2\n\nS,D,10");
  await expect(figure.getByRole("combobox", { name: "Goal" })).toHaveValue("D");
  await edges.fill("S M 1\nM D -2");
  await expect(figure.getByRole("alert")).toContainText(/negative/);
});

test("the table keeps its later rows back until the reader steps to them", async ({ page }) => {
  const figure = await openFigure(page, "homework");
  await button(page, "go back to step 0").click();
  await expect(figure.locator(".taken:visible")).toHaveText(["–"]);
  await button(figure, "Step forward").click();
  expect(await stepOf(figure)).toBe(1);
  await expect(figure.locator(".taken:visible")).toHaveText(["–", "S"]);
});

test("a matrix is read as one, and comes back after the example", async ({ page }) => {
  const figure = await openFigure(page, "homework");
  const [edges, matrix] = [figure.getByRole("textbox"), "0 4 2\n4 0 1\n2 1 0"];
  await edges.fill(matrix);
  await expect(figure.getByRole("status")).toContainText("taken as a matrix");
  await button(page, "an examiner").click();
  await expect(edges).toHaveValue(/^S -> A 4/);
  await expect(figure.getByLabel("Directed")).not.toBeChecked();
  await button(figure, "Undo").click();
  await expect(edges).toHaveValue(matrix);
  await expect(figure.locator("tbody tr").last()).toHaveText("3B03 C2 A");
});

test("the phrase that quotes Dijkstra's cost digs the tunnel first", async ({ page }) => {
  const figure = await openFigure(page, "editor");
  await page.locator(".phrase[data-for=editor]", { hasText: "Dijkstra" }).click();
  await expectCost(figure, 10);
});

test("a name that looks like markup stays text", async ({ page }) => {
  const figure = await openFigure(page, "homework");
  await figure.getByRole("textbox").fill('<i>x</i> a"&amp 1');
  await expect(figure.locator("thead th")).toHaveText(["Step", "Taken", "<i>x</i>", 'a"&amp']);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a vertex, scrolls elsewhere, and picks by tapping", async ({ page }) => {
    const figure = await openFigure(page, "editor");
    const scrolled = () => page.evaluate(() => scrollY);
    const upFrom = ([x, y]) => [0, 20, 50, 90].map((rise) => [x, y - rise]);
    const [top, goal] = [await scrolled(), await centreOf(vertex(figure, "G"))];
    await swipe(page, upFrom(goal));
    expect((await centreOf(vertex(figure, "G")))[1]).toBeCloseTo(goal[1] - 90, -1);
    expect(await scrolled()).toBe(top);

    await vertex(figure, "E").tap();
    await button(figure, "Remove").tap();
    await expectCost(figure, 12);
    await swipe(page, upFrom([goal[0], goal[1] + 70]));
    await expect.poll(scrolled).toBeGreaterThan(top);
  });

  test("a wide table follows its latest change", async ({ page }) => {
    const figure = await openFigure(page, "homework");
    const chain = Array.from({ length: 9 }, (_, at) => `Town${at} Town${at + 1} 100`);
    await figure.getByRole("textbox").fill(chain.join("\n"));
    await expect(figure.locator(".steps thead th")).toHaveCount(12);
    for (const step of ["16", "2"]) {
      await figure.getByRole("slider").fill(step);
      await figure.locator(".steps").evaluate((box) => box.scrollIntoView());
      await expect(figure.locator(".steps .now .relaxed")).toBeInViewport({ ratio: 0.95 });
    }
  });

  test("no figure changes height as it plays", async ({ page }) => {
    await page.goto("graphs.html");
    for (const figure of await page.locator("[data-figure]:has(.player)").all()) {
      await ready(page, figure);
      expect(await heightsOf(figure), await figure.getAttribute("id")).toHaveLength(1);
    }
  });
});

test("Enter pushes on the heap", async ({ page }) => {
  const heap = await openFigure(page, "heap");
  await heap.getByLabel("Number to push").fill("42");
  await page.keyboard.press("Enter");
  await expect(heap.locator("svg[role=group]")).toHaveAttribute("aria-label", /42/);
});
