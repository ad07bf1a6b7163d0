import { readFileSync } from "node:fs";
import {
  PHONE,
  addressOf,
  button,
  expect,
  heightsOf,
  open,
  ready,
  result,
  swipe,
  test,
} from "../support/site.js";

const openHomework = (page) => open(page, "homework.html", "homework");
const search = (figure, name) => figure.getByRole("radio", { name, exact: true }).check();

const example = (figure, name) => figure.getByLabel("Example").selectOption(name);

/** Returns once the text has been read and kept. */
async function type(figure, text) {
  await figure.locator("textarea").fill(text);
  await button(figure, "Recent").click();
  await expect(figure.locator("[data-recent]").first()).toContainText(text.split("\n")[0]);
  await button(figure, "Recent").click();
}

test("a rule reaches the search, the link and the saved tables", async ({ page }) => {
  const figure = await openHomework(page);
  await example(figure, "romania");
  expect((await result(figure, "astar")).cost).toBe(418);
  await figure.getByText("Change", { exact: true }).click();
  await expect(figure.getByLabel("First limit")).toBeHidden();
  await figure.getByLabel("The goal counts").selectOption("When it is first found");
  await page.reload();
  expect((await result(await ready(page, figure))).cost).toBe(450);
  await figure.getByLabel("Format of the tables").selectOption("LaTeX");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(figure, "Save the tables").click(),
  ]);
  expect(saved.suggestedFilename()).toBe("homework.tex");
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/as soon as it joins[^]*tabular/);
});

test("a file's doubt and its negative weight each have a button", async ({ page }) => {
  const figure = await openHomework(page);
  const buffer = Buffer.from("graph = [[0, 4, -1],\r\n [-1, 0, 2],\r\n [3, -1, 0]]\r\n");
  await figure
    .getByLabel("Open a file")
    .setInputFiles({ name: "week3.py", mimeType: "text/plain", buffer });
  await expect(figure.getByRole("status")).toContainText("3 vertices and 3 edges");
  await button(figure, "Read -1 as a weight").click();
  await expect(figure.getByRole("alert")).toContainText("A* cannot take");
  await button(figure, "Use Bellman–Ford").click();
  await expect(figure.locator(".verdict")).toHaveText("negative cycle");
});

test("drawing writes the text", async ({ page }) => {
  const figure = await openHomework(page);
  await example(figure, "blank");
  await button(figure, "Vertex S").click();
  await button(figure, "Join to").click();
  await button(figure, "Vertex G").click();
  await figure.getByLabel("Weight", { exact: true }).fill("2.5");
  await expect(figure.locator("textarea")).toHaveValue("S G 2.5\n");
  await button(figure, "Undo").click();
  await expect(figure.locator("textarea")).toHaveValue("S G 1\n");
});

test("a problem link hides the answer and marks the student's", async ({ page, browser }) => {
  const figure = await openHomework(page);
  await button(figure, "Hide the answer").click();
  await page.waitForURL(/#homework=/);
  const student = await open(await browser.newPage(), await addressOf(page), "homework");
  await expect(student.getByText("Run A* from S to G.")).toBeVisible();
  await expect(student.locator("table:visible:not(.attempt *), .routed")).toHaveCount(0);
  const marking = student.locator(".marking:not(.attempt *)");
  await student.getByLabel("Check my answer").fill("S A B D C G");
  await expect(marking).toContainText("right if ties go to the earlier name");
  await student.getByLabel("Check my answer").fill("SBDAG");
  await expect(marking).toHaveText("Right, at every step.");
  await student.page().close();
});

test("a student's attempt is kept, and is no part of the problem's link", async ({ page }) => {
  const figure = await openHomework(page);
  await button(figure, "Hide the answer").click();
  await page.waitForURL(/#homework=/);
  const problem = await addressOf(page);
  await figure.getByLabel("Check my answer").fill("S B D");
  await button(figure, "Recent").click();
  await expect(figure.locator("[data-recent]")).toHaveCount(1);
  expect(await addressOf(page)).toBe(problem);
  await page.reload();
  await expect((await ready(page, figure)).getByLabel("Check my answer")).toHaveValue("S B D");
  const later = await openHomework(await page.context().newPage());
  await expect(later.getByLabel("Check my answer")).toHaveValue("S B D");
});

test("a menu over a column says what it is", async ({ page }) => {
  const figure = await openHomework(page);
  await type(figure, "from,to,km,toll\nS,A,3,9\nA,G,4,1");
  await figure.getByRole("combobox", { name: "Goal", exact: true }).selectOption("G");
  expect((await result(figure)).cost).toBe(7);
  await figure.getByLabel("Column 4").selectOption("weight");
  await expect(figure.getByLabel("Column 3").locator(":checked")).toHaveText("ignore");
  expect((await result(figure)).cost).toBe(10);
});

test("a reload shows this tab's graph, and a stray paste leaves it alone", async ({ page }) => {
  await type(await openHomework(page), "X Y 4\nY Z 1");
  const [first, second] = [await page.context().newPage(), await page.context().newPage()];
  const figure = await openHomework(first);
  await expect(figure.locator("textarea")).toHaveValue("X Y 4\nY Z 1");
  await type(await openHomework(second), "P Q 7\nQ R 8");
  await first.reload();
  await ready(first, figure);
  await first.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "K L 2");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(figure.locator("textarea")).toHaveValue("X Y 4\nY Z 1");
});

test("a vertex is added, joined and cut off by keyboard", async ({ page }) => {
  const figure = await openHomework(page);
  const text = figure.locator("textarea");
  await example(figure, "blank");
  await button(figure, "Add vertex").press("Enter");
  await expect(button(figure, "Vertex A")).toBeFocused();
  await button(figure, "Join to").press("Enter");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(button(figure, "Edge A–G")).toBeFocused();
  await expect(text).toHaveValue("A G 1\nS:\n");
  await page.keyboard.press("Delete");
  await expect(text).toHaveValue("A:\nG:\nS:\n");
  await expect(figure.locator("[data-spot]:focus")).toHaveCount(1);
});

test("the table keeps its later rows back until the reader steps to them", async ({ page }) => {
  const figure = await openHomework(page);
  await figure.locator(".scrubber").fill("0");
  await expect(figure.locator(".steps .expanded:visible")).toHaveText(["–"]);
  await button(figure, "Step forward").click();
  await expect(figure.locator(".steps .expanded:visible")).toHaveText(["–", "S"]);
});

test("a name that looks like markup stays text", async ({ page }) => {
  const figure = await openHomework(page);
  await example(figure, "distances");
  await figure.locator("textarea").fill('<i>x</i> a"&amp 1');
  await expect(figure.locator(".steps th[scope=col]")).toHaveText([
    "Step",
    "Expanded",
    "<i>x</i>",
    'a"&amp',
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a vertex, and scrolls elsewhere", async ({ page }) => {
    const figure = await openHomework(page);
    const [goal, scrolled] = [button(figure, "Vertex G"), () => page.evaluate(() => scrollY)];
    const centre = async () => {
      const { x, y, width, height } = await goal.boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const upFrom = (x, y) => [0, 20, 40, 70].map((rise) => [x, y - rise]);
    await goal.evaluate((vertex) => vertex.scrollIntoView({ block: "center" }));
    const [top, [x, y]] = [await scrolled(), await centre()];
    await swipe(page, upFrom(x, y));
    expect((await centre())[1]).toBeCloseTo(y - 70, -1);
    expect(await scrolled()).toBe(top);
    await swipe(page, upFrom(x, y + 30));
    await expect.poll(scrolled).toBeGreaterThan(top);
  });

  test("a wide table follows its latest change", async ({ page }) => {
    const figure = await openHomework(page);
    await example(figure, "distances");
    const chain = Array.from({ length: 9 }, (_, at) => `Town${at} Town${at + 1} 100`);
    await figure.locator("textarea").fill(chain.join("\n"));
    await expect(figure.locator(".steps thead th")).toHaveCount(12);
    for (const step of ["16", "2"]) {
      await figure.getByRole("slider").fill(step);
      await figure.locator(".steps").evaluate((box) => box.scrollIntoView());
      await expect(figure.locator(".steps .now .relaxed")).toBeInViewport({ ratio: 0.95 });
    }
  });

  test("the figure keeps its height as it plays", async ({ page }) => {
    const figure = await openHomework(page);
    for (const name of ["A*", "From both ends", "IDA*", "Bellman–Ford"]) {
      await search(figure, name);
      expect(await heightsOf(figure, 12), name).toHaveLength(1);
    }
  });
});
