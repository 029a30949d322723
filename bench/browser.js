// Plays the site in Chromium by script:  node browser.js < SCRIPT
//
// It knows a few commands of docs/scripts.md, so one bot can play both builds, and some of its own
// that open a page. Arguments go to Chromium. It has a window, and its WebGL uses the system's OpenGL
// driver. It composes the page without OpenGL, as it does on any machine with no graphics card.
import { execFileSync } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @typedef {{buttons: {id: string, screen: [number, number]}[]}} State */
/** @typedef {{wait(seconds: number): void, frames(count: number): Promise<object>}} Clock */

/** Runs in the page. Reading a pixel waits for the driver, which a browser's glFinish does not. */
function finishDrawing() {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** Runs in the page. Time then moves only by script, as it does on the desktop. */
function holdClock() {
    const realNow = performance.now.bind(performance);
    const refresh = requestAnimationFrame.bind(window);
    let now = 0;
    /** @type {FrameRequestCallback[]} */
    const waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);

    /** @type {Clock} */
    const clock = {
        wait(seconds) {
            // Any input moves the game's clock on. A whole second at once would pause the game.
            for (let left = seconds * 1000; left > 0; left -= 500) {
                now += Math.min(left, 500);
                document.querySelector("canvas")?.dispatchEvent(new WheelEvent("wheel"));
            }
        },

        async frames(count) {
            const [script, whole] = /** @type {number[][]} */ ([[], []]);
            await new Promise(refresh);
            while (whole.length < count) {
                const began = realNow();
                now += 1000 / 60;
                if (waiting.length === 0)
                    dispatchEvent(new Event("resize")); // a still screen is drawn too
                waiting.splice(0).forEach((callback) => callback(now));
                script.push(realNow() - began);
                finishDrawing();
                await new Promise(refresh);
                whole.push(realNow() - began);
            }
            return { script, whole };
        },
    };
    Object.assign(window, { clock });
}

/** Runs in the page. Its times are milliseconds from the start of navigation. */
function timeLoading() {
    /** @type {(result: object) => void} */
    let report;
    Object.assign(window, { loading: new Promise((resolve) => report = resolve) });
    // The page sets its one mark when it has sent the first frame to the driver.
    Reflect.set(performance, "mark", () => {
        const sent = performance.now();
        finishDrawing();
        const files = /** @type {PerformanceResourceTiming[]} */ (["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)));
        report({
            kilobytes: files.reduce((sum, file) => sum + file.transferSize / 1000, 0),
            downloaded: Math.max(...files.map((file) => file.responseEnd)),
            sent,
            drawn: performance.now(),
        });
    });
}

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    headless: false,
    args: ["--use-angle=gl", "--ignore-gpu-blocklist", "--disable-gpu-compositing", "--disable-quic", ...process.argv.slice(2)],
});
/** @type {import("playwright-core").Page} */
let page;

/** Each page has a profile of its own, so nothing is in the cache. */
async function newPage() {
    await page?.close();
    page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(`window.finishDrawing = ${finishDrawing}`);
}

/** @param {string} address */
async function start(address) {
    await page.goto(address, { waitUntil: "commit" });
    await page.waitForFunction("window.playhouse", null, { polling: 100 });
}

/** @type {Record<string, (...words: string[]) => Promise<unknown>>} What they return is printed. */
const commands = {
    async open(address) {
        await newPage();
        await page.addInitScript(holdClock);
        await page.addInitScript("if (navigator.storage) navigator.storage.persist = async () => true");
        await start(address);
    },
    /** With the real clock. `pointer` then tells where the real mouse is in the page. */
    async visit(address) {
        await newPage();
        await page.addInitScript("onpointermove = (event) => window.pointer = [event.clientX, event.clientY]");
        await start(address);
    },
    pointer: () => page.waitForTimeout(300).then(() => page.evaluate("pointer")),
    /** With the real clock, on a network of that many Mbit/s and that round trip in milliseconds. */
    async load(address, megabits, latency) {
        await newPage();
        const session = await page.context().newCDPSession(page);
        const bytes = Number(megabits) * 1e6 / 8;
        await session.send("Network.enable");
        await session.send("Network.emulateNetworkConditions",
            { offline: false, latency: Number(latency), downloadThroughput: bytes, uploadThroughput: bytes });
        await page.addInitScript(timeLoading);
        await page.waitForTimeout(1000); // until the browser has finished its own start
        await page.goto(address, { waitUntil: "commit" });
        return page.evaluate("loading");
    },
    async press(id) {
        const { buttons } = /** @type {State} */ (await commands.state());
        const found = buttons.find((button) => button.id === id);
        if (!found)
            throw new Error(`no button ${id} among ${buttons.map((button) => button.id)}`);
        await page.mouse.click(...found.screen);
    },
    click: (x, y) => page.mouse.click(Number(x), Number(y)),
    hold: (key) => page.keyboard.down(key),
    paste: (text) => page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text),
    wait: (seconds) => page.evaluate(`clock.wait(${seconds})`),
    frames: (count) => page.evaluate(`clock.frames(${count})`),
    state: () => page.evaluate("playhouse.state()"),
    memory: () => page.evaluate("playhouse.memory() / 2 ** 20"),
    /** The MiB that scripts hold, which includes the player's files. */
    async heap() {
        const session = await page.context().newCDPSession(page);
        await session.send("HeapProfiler.collectGarbage");
        const { usedSize, backingStorageSize } = /** @type {Record<string, number>} */ (await session.send("Runtime.getHeapUsage"));
        return (usedSize + backingStorageSize) / 2 ** 20;
    },
};

try {
    for await (const line of createInterface(process.stdin)) {
        const [name, ...words] = line.split(" ");
        const answer = await commands[name](...words);
        if (answer !== undefined)
            console.log(JSON.stringify(answer));
    }
} finally {
    await browser.close();
}
