import js from "@eslint/js";
import globals from "globals";

const LOOP = ":matches(ForStatement, ForOfStatement, WhileStatement, DoWhileStatement)";
const CLOSURE_IN_WAITING_LOOP = {
  selector: `${LOOP}:has(AwaitExpression) :function`,
  message:
    "After a long wait, such as Python's start, WebKit can give a closure in this loop the first turn's variables on every turn. Move it to a function of its own.",
};

export default [
  { ignores: ["**/target/", "dist/", "**/test-results/", "**/code/samples/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }], eqeqeq: "error" },
  },
  {
    files: ["www/scripts/code/**"],
    rules: { "no-restricted-syntax": ["error", CLOSURE_IN_WAITING_LOOP] },
  },
  { files: ["tests/**", "crates/**", "tools/**"], languageOptions: { globals: globals.node } },
];
