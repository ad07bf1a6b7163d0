import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "dist/", "**/test-results/", "**/code/samples/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }], eqeqeq: "error" },
  },
  { files: ["tests/**", "crates/**", "tools/**"], languageOptions: { globals: globals.node } },
];
