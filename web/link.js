// Reads a link as a command line: ?game=ufo&mode=classic&seed=7 is `ufo --mode=classic --seed=7`.
// The program checks the values, as it does on the desktop.

const options = ["mode", "seed", "lang", "quality"];
const LONGEST_VALUE = 100;

/** @typedef {{words: string[], language: "en" | "zh"}} Link */

/**
 * Other names are ignored, since sites add their own to links that are shared on them.
 * @param {string} query
 * @param {readonly string[]} preferred the browser's languages
 * @returns {Link}
 */
export function readLink(query, preferred) {
    /** @type {Map<string, string>} */
    const given = new Map();
    for (const [name, value] of new URLSearchParams(query))
        given.set(name.trim().toLowerCase(), value.trim().slice(0, LONGEST_VALUE).replace(/\p{Cc}/gu, "\uFFFD"));
    const spoken = [given.get("lang") ?? "", ...preferred].map((tag) => /^(en|zh)($|[-_])/i.exec(tag)?.[1].toLowerCase());
    if (spoken[0])
        given.set("lang", spoken[0]);

    const words = options.filter((name) => given.has(name)).map((name) => `--${name}=${given.get(name)}`);
    if (given.has("mute"))
        words.push("--mute");
    const game = given.get("game");
    if (game)
        words.push("--", game.toLowerCase());
    return { words, language: spoken.find(Boolean) === "zh" ? "zh" : "en" };
}

/**
 * Says what is wrong with a link. The program's error is in English and speaks of a command line,
 * so an English reader gets it in a link's terms, and others get the values to check.
 * @param {Link} link
 * @param {string} error
 */
export function explainLink({ words, language }, error) {
    if (language !== "en")
        return words.join("&").replace("--&", "game=").replace(/(^|&)--/g, "$1");
    return error.replace(/^[^:]*: /, "").replace(/^--(\w+) (?!needs a value)/, "$1=").replace(/^--/, "")
        .replace("game or command", "game").replace(/; see --help$| before it$/, "");
}
