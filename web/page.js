// Runs the program in the page, and gives it the `host` object that src/platform/web.c calls.
import createProgram from "program";
import { currentAddress, watchAddress } from "./address.js";
import { element } from "./cover.js";
import { createFiles } from "./files.js";
import { createGlyphs } from "./glyphs.js";
import { watchGamepads } from "./gamepad.js";
import { watchKeyboard } from "./keyboard.js";
import { explainLink } from "./link.js";
import { watchFocus, watchPointer } from "./pointer.js";
import { createScreen } from "./screen.js";
import { createSpeaker } from "./speaker.js";
import { createStore } from "./store.js";

/**
 * @typedef {{kind: string, x?: number, y?: number, wheel?: number, text?: string,
 *           finger?: boolean, touch?: number, button?: string}} Input
 * @typedef {(...inputs: Input[]) => void} Send makes the program handle these at once
 */

/** Two values of ph_loop_state. */
const [ANIMATING, ENDED] = [1, 2];
const IDLE_MILLISECONDS = 250;
const FONT_RETRY_MILLISECONDS = 10000;
/** More than the program accepts, so it still refuses a huge link with its own message. */
const LONGEST_ADDRESS = 20000;

// This script arrives before the program, so these slow steps cost no waiting here.
const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
const glyphs = createGlyphs();

/**
 * Gives a function that returns the font's bytes. Its first call starts the download.
 * @param {() => void} onArrival
 */
function extraFont(onArrival) {
    let bytes = new Uint8Array();
    let askedAt = -Infinity;

    async function download() {
        const response = await fetch("extra/font.otf");
        if (!response.ok)
            throw new Error(response.statusText);
        bytes = new Uint8Array(await response.arrayBuffer());
    }

    return () => {
        if (performance.now() > askedAt + FONT_RETRY_MILLISECONDS) {
            askedAt = Infinity;
            download().then(onArrival, () => askedAt = performance.now());
        }
        return bytes;
    };
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {import("./link.js").Link} link
 * @param {import("./cover.js").Cover} cover
 */
export async function play(compiled, link, cover) {
    let lastError = "";
    const program = await createProgram({
        instantiateWasm: (imports, done) => WebAssembly.instantiate(compiled, imports).then(done, (error) => cover.fail("crash", error)),
        printErr: (line) => console.warn(lastError = line),
    });
    program.FS.chdir("/tmp"); // opened files go here, so messages show only their names
    /** @type {Input[]} */
    const inputs = [];
    /** @type {"link" | "webgl" | "crash"} what to say if main() returns */
    let failure = "link";
    let running = false;
    let busy = false;
    let frame = 0;
    let timer = 0;

    /** @param {boolean} refresh */
    function update(refresh) {
        if (!running || busy)
            return;
        if (refresh) {
            frame = 0;
            screen.fit();
        }
        busy = true; // it stays true if the program ends or crashes
        const state = program._ph_web_update(refresh);
        if (state === ENDED)
            return cover.show("ended");
        busy = false;
        if (state === ANIMATING && !frame)
            frame = requestAnimationFrame(() => update(true));
        clearTimeout(timer);
        if (!frame)
            timer = window.setTimeout(update, IDLE_MILLISECONDS, true);
    }

    /** @type {Send} */
    function send(...more) {
        inputs.push(...more);
        update(false);
    }

    const screen = createScreen(canvas, send, (lost) => lost ? cover.show("lost") : cover.hide());
    const files = createFiles(program.FS, send);
    program.host = {
        inputs,
        screen,
        cover,
        keyboard: watchKeyboard(canvas, /** @type {HTMLInputElement} */ (element("typing")), send),
        setLock: watchPointer(canvas, send),
        gamepads: watchGamepads(send),
        speaker: createSpeaker((count) => {
            const at = program._ph_web_mix() / 4;
            return program.HEAPF32.subarray(at, at + count);
        }),
        store: createStore(program.FS),
        files,
        setAddress: watchAddress(send),
        /** @type {(title: string, text: string) => boolean} */
        share(title, text) {
            // A player who closes the sheet has not asked for a copy.
            navigator.share?.({ title, text }).catch((error) => error.name === "AbortError" || files.copy(text));
            return Boolean(navigator.share);
        },
        glyphs,
        extraFont: extraFont(screen.invalidate),
        chinese: link.language === "zh",
        reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
        now: () => performance.now() / 1000,
        opened: (/** @type {boolean} */ hasContext) => failure = hasContext ? "crash" : "webgl",
        run: () => running = true,
    };
    watchFocus(send);
    addEventListener("error", () => busy && cover.show("crash"));

    program.callMain([`--open=${currentAddress().slice(0, LONGEST_ADDRESS) || "?"}`, ...link.words]);
    if (!running)
        return cover.show(failure, failure === "link" ? explainLink(link, lastError) : "");

    addEventListener("beforeunload", (event) => {
        if (!busy && !program._ph_web_may_leave()) {
            event.preventDefault();
            screen.invalidate();
        }
    });
    cover.hide();
    update(false);
    performance.mark("first-frame");

    /** For the browser's console, bots and tests; see docs/web.md. */
    const playhouse = {
        state: () => JSON.parse(program.UTF8ToString(program._ph_web_state())),
        memory: () => program.HEAPF32.byteLength,

        /** @param {string} replay */
        verify(replay) {
            program.FS.writeFile("verified.replay", replay);
            return JSON.parse(program.UTF8ToString(program._ph_web_verify()));
        },
    };
    Object.assign(window, { playhouse });
}
