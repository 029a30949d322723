// Loads the program, and is the host that src/platform/web.c calls on.
import createProgram from "program";
import { createCover, element } from "./cover.js";
import { createFiles } from "./files.js";
import { watchFocus, watchKeyboard, watchPointer } from "./input.js";
import { aboutLink, readLink } from "./link.js";
import { unpackLzma } from "./lzma.js";
import { fromPiles } from "./piles.js";
import { createScreen } from "./screen.js";
import { createSpeaker } from "./speaker.js";
import { createStore } from "./store.js";

/** The values of ph_turn that need telling apart. */
const [MOVING, LAST] = [1, 2];
const IDLE_MILLISECONDS = 250;
const FONT_RETRY_MILLISECONDS = 10000;

const link = readLink(location.search, navigator.languages);
const cover = createCover(link.language);
const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

/** @param {unknown} error */
const crash = (error) => cover.say("crash", String(error));

/** @param {string} address */
async function download(address) {
    const response = await fetch(address);
    if (!response.ok)
        throw new Error(`${address}: ${response.status} ${response.statusText}`);
    return response;
}

async function downloadProgram() {
    const { href, dataset } = /** @type {HTMLLinkElement} */ (element("program"));
    let loaded = 0;
    const counted = (await download(href)).body?.pipeThrough(new TransformStream({
        transform(chunk, onward) {
            cover.progress((loaded += chunk.length) / Number(dataset.bytes));
            onward.enqueue(chunk);
        },
    }));
    return fromPiles(unpackLzma(new Uint8Array(await new Response(counted).arrayBuffer())));
}

/** @param {() => void} onArrival */
function widerFont(onArrival) {
    let bytes = new Uint8Array();
    let askedAt = -Infinity;
    return () => {
        if (bytes.length === 0 && performance.now() > askedAt + FONT_RETRY_MILLISECONDS) {
            askedAt = Infinity;
            download("extra/font.otf").then((response) => response.arrayBuffer()).then((buffer) => {
                bytes = new Uint8Array(buffer);
                onArrival();
            }, () => {
                askedAt = performance.now();
            });
        }
        return bytes;
    };
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
async function play(wasm) {
    performance.mark("unpacked");
    let complaint = "";
    const compiled = await WebAssembly.compile(wasm);
    const program = await createProgram({
        instantiateWasm: (imports, done) => WebAssembly.instantiate(compiled, imports).then(done, crash),
        printErr: (line) => console.warn(complaint = line),
    });
    program.FS.chdir("/tmp"); // where opened files go, so that messages give their bare names
    /** @type {import("./input.js").Input[]} */
    const inputs = [];
    /** @type {keyof typeof failures} */
    let stage = "starting";
    const failures = /** @type {const} */ ({ starting: "link", blind: "webgl", opened: "crash", running: "crash" });
    let busy = false;
    let frame = 0;
    let timer = 0;

    /** @param {boolean} refresh */
    function turn(refresh) {
        if (stage !== "running" || busy)
            return;
        if (refresh) {
            frame = 0;
            screen.fit();
        }
        busy = true; // and so it stays if the program ends or crashes
        const outcome = program._ph_web_turn(refresh);
        if (outcome === LAST)
            return cover.say("ended");
        busy = false;
        if (outcome === MOVING && !frame)
            frame = requestAnimationFrame(() => turn(true));
        clearTimeout(timer);
        if (!frame)
            timer = window.setTimeout(turn, IDLE_MILLISECONDS, true);
    }

    /** @type {import("./input.js").Send} */
    function send(...more) {
        inputs.push(...more);
        turn(false);
    }

    const screen = createScreen(canvas, send, (lost) => lost ? cover.say("lost") : cover.lift());
    program.host = {
        inputs,
        screen,
        typing: watchKeyboard(/** @type {HTMLInputElement} */ (element("typing")), send),
        speaker: createSpeaker((count) => {
            const at = program._ph_web_mix() / 4;
            return program.HEAPF32.subarray(at, at + count);
        }),
        store: createStore(program.FS),
        files: createFiles(program.FS, send),
        widerFont: widerFont(screen.touch),
        chinese: link.language === "zh",
        reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
        now: () => performance.now() / 1000,
        opened: (/** @type {boolean} */ sound) => stage = sound ? "opened" : "blind",
        run: () => stage = "running",
    };
    watchPointer(canvas, send);
    watchFocus(send);
    addEventListener("error", (event) => busy && crash(event.message));

    program.callMain(link.words);
    if (/** @type {string} */ (stage) !== "running")
        return cover.say(failures[stage], { starting: aboutLink(complaint), blind: "" }[stage] ?? complaint);

    addEventListener("beforeunload", (event) => {
        if (!busy && !program._ph_web_may_leave()) {
            event.preventDefault();
            screen.touch();
        }
    });
    cover.lift();
    turn(false);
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

downloadProgram().then((wasm) => play(wasm).catch(crash), (error) => cover.say("download", String(error)));
