// Downloads the game and starts it. This script is copied into index.html, so it can still show a
// message when game.js does not arrive.
import { createCover, element } from "./cover.js";
import { readLink } from "./link.js";
import { keepOffline } from "./offline.js";

const link = readLink(location.search, navigator.languages);
const cover = createCover(link.language);

/** @param {string} id */
const addressOf = (id) => /** @type {HTMLLinkElement} */ (element(id)).href;

/** Compiles the program while it downloads. */
async function downloadProgram() {
    const response = await fetch(addressOf("program"));
    if (!response.ok)
        throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    const size = Number(element("program").dataset.bytes);
    let loaded = 0;
    const counted = response.body?.pipeThrough(new TransformStream({
        transform(chunk, output) {
            cover.progress((loaded += chunk.length) / size);
            output.enqueue(chunk);
        },
    }));
    // Streaming needs this MIME type, and many hosts send another.
    return WebAssembly.compileStreaming(new Response(counted, { headers: { "content-type": "application/wasm" } }));
}

/** @returns {Promise<typeof import("./page.js")>} */
const downloadScript = () => import(addressOf("script"));

Promise.all([downloadScript(), downloadProgram()]).then(
    ([{ play }, compiled]) => play(compiled, link, cover).catch((error) => cover.fail("crash", error)),
    (error) => cover.fail(location.protocol === "file:" ? "server" : "download", error))
    .then(keepOffline).catch((error) => console.info("The game is not kept for offline play:", error));
