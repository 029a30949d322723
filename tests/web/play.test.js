// Each game with real clicks, taps and keys, and the window changing under it.
import assert from "node:assert/strict";
import { PHONE } from "./browser.js";
import { RIVER, cross, hitDisc, inBrowser, thingOf } from "./fixture.js";

const canvasPixels = (player) => player.page.locator("#screen").evaluate((canvas) => [canvas.width, canvas.height]);

async function resize(player, width, height) {
    await player.page.setViewportSize({ width, height });
    await player.page.waitForFunction((wanted) => innerWidth === wanted, width, { polling: 20 });
    await player.wait();
}

inBrowser("Hit UFO by mouse, through a resize, full screen, a hidden tab and a lost context", {}, async ({ open }) => {
    const player = await open("?game=ufo&mode=classic&seed=1&mute");
    const { page } = player;
    await page.keyboard.press("Enter");
    await player.wait(3);
    await hitDisc(player);
    await resize(player, 500, 420);
    assert.deepEqual(await canvasPixels(player), [500, 420]);
    const { score } = await hitDisc(player);

    await page.keyboard.press("F11");
    await page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
    await page.evaluate(() => new Promise((left) => {
        document.addEventListener("fullscreenchange", left);
        document.exitFullscreen();
    }));
    await page.keyboard.press("F11"); // the game has noticed, so one press is enough
    await page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });

    const hide = (hidden) => page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    const { time } = await player.state();
    await hide(true);
    await player.wait(10);
    assert.equal(await page.evaluate(() => window.wantsFrame()), false);
    await hide(false);
    assert.deepEqual(await player.settle().then((state) => [state.phase, state.time]), ["paused", time]);
    await player.press("resume");

    await page.evaluate(() => {
        window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
        window.loser.loseContext();
    });
    assert.equal((await player.message()).heading, "The game is paused");
    await page.keyboard.press("Escape"); // must not resume a game that cannot be seen
    await player.wait(5);
    await page.evaluate(() => window.loser.restoreContext());
    await page.locator("#cover").waitFor({ state: "hidden" });
    assert.deepEqual(await player.settle().then((state) => [state.phase, state.score]), ["paused", score]);
    await player.press("resume");
    await hitDisc(player);
    assert.ok(await player.colours() > 200, "the picture is back");
});

inBrowser("Hit UFO by touch, on a phone held either way", PHONE, async ({ open }) => {
    const player = await open("?game=ufo&mode=classic&seed=2&mute");
    assert.deepEqual(await canvasPixels(player), [450, 800]);
    await player.press("start");
    await player.wait(3);
    await hitDisc(player);
    await resize(player, 640, 360);
    assert.deepEqual(await canvasPixels(player), [800, 450]);
    await hitDisc(player);
});

for (const [hand, device] of [["mouse", {}], ["touch", PHONE]]) {
    inBrowser(`Attack Marks from the menu, by ${hand}, in the browser's language`, { ...device, locale: "zh-CN" }, async ({ open }) => {
        const player = await open("?mute&utm_source=friend");
        const { page } = player;
        assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
        assert.ok(!(await player.state()).buttons.some((button) => button.id === "quit"));
        assert.ok(await player.colours() > 200);
        await player.press("marks.classic");
        await player.press("start");
        const { width, height } = page.viewportSize();
        await player.point([width / 2, height * 0.75]);
        const [mark] = (await player.wait(0.1)).things;
        assert.ok(Math.hypot(mark.screen[0] - width / 2, mark.screen[1] - height * 0.75) < 2, `${mark.screen}`);
        assert.deepEqual(player.fetched.filter((address) => address.includes("extra/")), []);
    });

    inBrowser(`Priests and Devils by ${hand}, taken up again after a reload`, device, async ({ open }) => {
        const player = await open(RIVER);
        await player.press("start");
        assert.equal((await cross(player, "devil", "devil")).crossings, 1);
        await player.reload();
        const resumed = await player.press("start");
        assert.equal(resumed.crossings, 1);
        assert.ok(thingOf(resumed, "boat", "far"));
    });
}

inBrowser("sound starts at the first input, with no backlog", {}, async ({ open }) => {
    const player = await open("?game=ufo&mode=classic&seed=1", (page) => page.addInitScript(() => {
        window.queued = [];
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
            window.queued.push({ ahead: when - this.context.currentTime, peak: Math.max(...this.buffer.getChannelData(0)) });
            window.audio = this.context;
            start.call(this, when);
        };
    }));
    const { page } = player;
    // A game that runs with no input, as a replay or a gamepad's would, makes sounds meanwhile.
    await page.evaluate(() => {
        Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false }, configurable: true });
        dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    });
    for (let second = 0; second < 5; second++)
        await player.wait(1);
    await player.press("pause");
    // The speaker runs on timers, which the held clock does not hurry.
    for (let step = 0; step < 100; step++) {
        await player.wait(0.02, 0);
        await page.waitForTimeout(12);
    }
    assert.deepEqual(await page.evaluate(() => window.queued), []);

    await page.evaluate(() => delete navigator.userActivation);
    await page.keyboard.press("Shift");
    await player.wait(0, 3);
    assert.deepEqual(await page.evaluate(() => window.queued), [], "nothing was held back");
    await player.press("resume");
    await page.waitForFunction(() => window.audio?.currentTime > 0.2 && window.queued.length > 2, null, { polling: 20 });
    const queued = await page.evaluate(() => window.queued);
    assert.ok(queued.some((block) => block.peak > 0.01));
    assert.ok(queued.every((block) => block.ahead < 0.3));
});
