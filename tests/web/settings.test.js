// What the page shares with the browser: keys, the focus, full screen and the system's preferences.
import assert from "node:assert/strict";
import { RIVER, inBrowser } from "./fixture.js";

/** Sends a key down. True if the game kept it from the browser. */
const isTaken = (player, init) => player.page.evaluate(
    (key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), init);

inBrowser("the browser's keys stay the browser's", {}, async ({ open }) => {
    const player = await open("?game=workshop&mute");
    for (const key of [{ key: "F5" }, { key: "F12" }, { key: "r", ctrlKey: true }, { key: "ArrowLeft", altKey: true }])
        assert.equal(await isTaken(player, key), false, key.key);
    assert.equal((await player.settle()).game, null, "F5 did not try the mode");
    for (const key of [{ key: "F3" }, { key: "я", code: "KeyZ", ctrlKey: true }, { key: "ArrowDown" }])
        assert.equal(await isTaken(player, key), true, key.key);
});

inBrowser("Tab goes through the controls and then out of a frame, either way", {}, async ({ open }) => {
    const { page } = await open("?game=scores&mute");
    const address = new URL(RIVER, page.url());
    await page.route("**/outer", (route) => route.fulfill({
        contentType: "text/html",
        body: `<input id=before><iframe width=480 height=320 src="${address}"></iframe><input id=after>`,
    }));
    await page.goto(new URL("outer", address).href);
    const [, game] = page.frames();
    await game.waitForFunction(() => window.playhouse, null, { polling: 20 });
    const { buttons } = await game.evaluate(() => (window.pass(1, 2), window.playhouse.state()));
    await page.focus("#before");
    const pressesUntil = async (key, target) => {
        let presses = 0;
        for (; await page.evaluate(() => document.activeElement.id) !== target; presses++) {
            assert.ok(presses < 20, `${key} never leaves`);
            await page.keyboard.press(key);
        }
        return presses;
    };
    assert.equal(await pressesUntil("Tab", "after"), buttons.length + 2);
    assert.ok(await pressesUntil("Shift+Tab", "before") > 1);
});

inBrowser("the Enter that confirms pinyin in Safari leaves the text box open", {}, async ({ open }) => {
    const player = await open("?game=workshop&mute");
    await player.press("name");
    await isTaken(player, { key: "Enter", keyCode: 229 });
    assert.equal(await player.page.isVisible("#typing"), true);
    await isTaken(player, { key: "Enter", keyCode: 13 });
    assert.equal(await player.page.isVisible("#typing"), false);
});

inBrowser("a refused request for full screen keeps the setting, and is made again at the first click", {}, async ({ open }) => {
    const first = await open(RIVER);
    await first.page.keyboard.press("F11");
    const settings = await first.stored("settings.ini");
    assert.match(settings, /^fullscreen = (true|yes|on)/m);

    const player = await open(RIVER, (page) => page.addInitScript(() => {
        Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("no user gesture"));
    }));
    await player.wait(3);
    assert.equal(await player.stored("settings.ini"), settings);
    await player.page.evaluate(() => {
        Element.prototype.requestFullscreen = async () => window.asked = true;
    });
    await player.press("start");
    assert.equal(await player.page.evaluate(() => window.asked), true);
});

inBrowser("the settings follow the system: reduced motion, and no full screen on an iPhone", { reducedMotion: "reduce", viewport: { width: 500, height: 700 } }, async ({ open }) => {
    const player = await open("?mute", (page) => page.addInitScript(() => {
        Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    }));
    await player.press("settings");
    await player.press("reduced_motion");
    assert.match(await player.stored("settings.ini"), /^reduced_motion = (false|no|off)/m, "it was on");
    assert.equal(await player.has("fullscreen"), false);

    await player.press("language.1");
    await player.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    assert.equal((await player.message()).heading, "游戏已暂停");
});
