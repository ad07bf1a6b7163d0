// A reporter that ends a run with the reason for each test that was skipped.

export default class Skipped {
  #counts = new Map();

  onTestEnd(test, { status }) {
    if (status !== "skipped") return;
    const reason = test.annotations.find(({ type }) => type === "skip")?.description ?? test.title;
    this.#counts.set(reason, (this.#counts.get(reason) ?? 0) + 1);
  }

  onEnd() {
    for (const [reason, count] of this.#counts) console.log(`  ${count} skipped: ${reason}`);
  }
}
