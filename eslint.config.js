// The lint rules for the page's scripts and their tests.
import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["**/build/"] },
    js.configs.recommended,
    { rules: { "eqeqeq": "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
    { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
    // These hold functions that run in the page.
    { files: ["tests/**/*.js", "bench/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
