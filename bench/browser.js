// Measures the frame time of the site:  node browser.js ADDRESS SECONDS
//
// Opens a link of the site in Chromium, on the system's OpenGL driver, starts the game, clicks twice
// a second, and prints a line of JSON like those of `playhouse-bench scene`.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @typedef {{state(): {things: {screen?: number[]}[]}, memory(): number}} Hooks */

/**
 * Runs in the page.
 * @param {number} seconds
 */
async function play(seconds) {
    const game = /** @type {Hooks} */ (Reflect.get(window, "playhouse"));
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const clicking = setInterval(() => {
        const [clientX, clientY] = game.state().things.find((thing) => thing.screen)?.screen ?? [640, 400];
        for (const kind of ["pointerdown", "pointerup"])
            canvas.dispatchEvent(new PointerEvent(kind, { clientX, clientY, pointerId: 1, isPrimary: true }));
    }, 500);
    const frame = async () => {
        await new Promise(requestAnimationFrame);
        return performance.now();
    };
    const gaps = [];
    for (let last = await frame(), end = last + 1000 * seconds; last < end;) {
        const now = await frame();
        gaps.push(now - last);
        last = now;
    }
    clearInterval(clicking);
    gaps.sort((a, b) => a - b);
    return {
        value: gaps[gaps.length >> 1],
        p99: gaps[Math.ceil((gaps.length - 1) * 0.99)],
        first_frame_ms: performance.getEntriesByName("first-frame")[0].startTime,
        mib: game.memory() / 2 ** 20,
    };
}

const [address, seconds] = process.argv.slice(2);
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    headless: false,
    args: ["--use-angle=gl", "--ignore-gpu-blocklist", "--disable-quic"],
});
try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(address);
    await page.waitForFunction("window.playhouse");
    await page.waitForTimeout(2000);
    if (address.includes("game="))
        await page.keyboard.press("Enter");
    console.log(JSON.stringify(await page.evaluate(play, Number(seconds))));
} finally {
    await browser.close();
}
