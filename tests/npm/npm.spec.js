// The npm package, installed from its tarball in a folder outside the checkout.

import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, serve, TARGET } from "../support/servers.js";
import { expect, test } from "../support/site.js";

test.describe.configure({ mode: "default" });

let project;

/** It fails with all that the program printed. */
const run = (program, ...words) =>
  promisify(execFile)(program, words, { cwd: project }).catch(({ message, stdout }) => {
    throw new Error(message + stdout);
  });
const tool = (path) => join(ROOT, "tests/node_modules", path);

test.beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "pathcore-"));
  await cp(join(ROOT, "tests/npm/project"), project, { recursive: true });
  const manifest = await readFile(join(ROOT, "Cargo.toml"), "utf8");
  const tarball = `package-site/pathcore-${manifest.match(/^version = "(.*)"/m)[1]}.tgz`;
  await run("npm", "install", "--offline", "--no-audit", "--no-fund", join(TARGET, tarball));
});

test.afterAll(() => rm(project, { recursive: true }));

test("in Node it brings no other package, and passes its own tests", async () => {
  const installed = await readdir(join(project, "node_modules"));
  expect(installed.filter((name) => !name.startsWith("."))).toEqual(["pathcore"]);
  const { stdout } = await run(process.execPath, "--test-reporter=tap", "grid.node.js");
  expect(stdout).toMatch(/^# pass \d\d$/m);
});

test("its types accept what is right and refuse what is wrong", async () => {
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2020"];
  const { stdout } = await run(
    process.execPath,
    tool("typescript/bin/tsc"),
    ...options,
    "typed.ts",
  );
  expect(stdout).toBe("");
});

test("a bundler makes one plain script of it, with no settings", async ({ page }) => {
  const entry = `import { Grid } from "pathcore";
    document.title = new Grid([[1, 9, 1], [1, 1, 1]]).findPath([0, 0], [2, 0]).cost;`;
  await writeFile(join(project, "entry.js"), entry);
  await run(tool(".bin/esbuild"), "entry.js", "--bundle", "--minify", "--outfile=bundle.js");
  await page.addScriptTag({ path: join(project, "bundle.js") });
  await expect(page).toHaveTitle("4");
});

test("its example is a plain module script, and can be played", async ({ page }) => {
  const server = await serve(join(project, "node_modules/pathcore"));
  await page.clock.install();
  await page.goto(`${server.url}example/index.html`);
  const level = page.getByLabel("The level");
  const side = (await level.boundingBox()).width / 18;
  const click = (x, y) => level.click({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
  await click(4, 3);
  await page.clock.runFor(2500);
  await expect(page.getByRole("status")).toHaveText("Coins: 1");
  await click(12, 11);
  await page.clock.runFor(9000);
  await expect(page.getByRole("status")).toContainText("Caught");
  expect(server.missing).toEqual([]);
  server.close();
});
