// The player's data and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./browser.js";
import { RIVER, cross, inBrowser, loseAtTheRiver, thingOf, verify, verifyGoldenReplays } from "./fixture.js";

const complaints = (player) => player.said.filter((line) => line.startsWith("Cannot"));

const resultCount = (player) => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".log|")).length);
const archived = (player) => player.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("/replays/")), null, { polling: 20 });

/** This tab gets no storage events, as when two tabs write at the same moment. */
const missEvents = (page) => page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));

/** Downloads the replay of the latest run, from the statistics. */
async function latestReplay(player) {
    await player.press("mode.all");
    await player.reveal("run.0");
    await player.press("run.0");
    return (await player.download("save-replay")).text;
}

inBrowser("two tabs keep both results, and a third that was open sees them and their replays", {}, async ({ open }) => {
    const watcher = await open("?game=scores&mute");
    const tabs = [await open(`${RIVER}&seed=1`, missEvents), await open("?game=river&mode=timed&seed=2&mute", missEvents)];
    for (const tab of tabs) {
        await loseAtTheRiver(tab);
        await archived(tab);
    }
    const saved = await tabs[1].download("save-replay");
    assert.equal(saved.name, "river-2.replay");

    await watcher.until((state) => state.buttons.some((button) => button.id === "export"), 2);
    const rows = (await watcher.download("export")).text.trim().split("\n").slice(1);
    assert.deepEqual(rows.map((row) => row.split(",").slice(1, 5).join()).sort(), ["river,classic,1,lost", "river,timed,2,lost"]);
    await watcher.press("game.1");
    assert.match(await latestReplay(watcher), /^playhouse-replay/);
    assert.deepEqual([...tabs, watcher].flatMap(complaints), []);
});

inBrowser("two tabs on one puzzle keep both attempts", { viewport: { width: 480, height: 640 } }, async ({ open }) => {
    const tabs = [await open(RIVER, missEvents), await open(RIVER, missEvents)];
    for (const tab of tabs)
        await tab.press("start");
    await cross(tabs[0], "devil", "devil");
    await tabs[1].point(thingOf(await tabs[1].state(), "priest", "near").screen);
    await tabs[1].settle();
    const player = await tabs[0].reload();
    const crossings = [(await player.state()).crossings, (await player.press("other-attempt")).crossings];
    assert.deepEqual(crossings.sort(), [0, 1]);
});

inBrowser("two tabs that save one mode keep both edits", {}, async ({ open }) => {
    const tabs = [await open("?game=workshop&mute"), await open("?game=workshop&mute")];
    for (const [index, tab] of tabs.entries()) {
        await tab.press(`disc.color.${index + 2}`);
        await tab.press("save");
    }
    await tabs[1].page.keyboard.press("Enter");
    await tabs[1].settle();
    const modes = await tabs[1].page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/modes/")).map(([, text]) => text));
    assert.equal(modes.length, 2);
    assert.notEqual(...modes.map((text) => /^color = .*/m.exec(text)[0]));
});

inBrowser("a page that is closed in mid-run keeps the puzzle's clock, and asks for lasting storage", {}, async ({ open }) => {
    const player = await open("?game=river&mode=timed&mute", (page) => page.addInitScript(() => {
        navigator.storage.persist = async () => window.askedToPersist = true;
    }));
    await player.press("start");
    await cross(player, "devil", "devil");
    assert.equal(await player.page.evaluate(() => window.askedToPersist), true);
    const { time } = await player.wait(7.3);
    await player.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
    const resumed = await (await open("?game=river&mode=timed&mute")).state();
    assert.deepEqual([resumed.crossings, resumed.time], [1, time]);
});

inBrowser("a replay that IndexedDB refuses is still there after a reload", {}, async ({ open }) => {
    const refuse = (page) => page.addInitScript(() => {
        IDBObjectStore.prototype.put = function () {
            this.transaction.abort();
        };
    });
    await loseAtTheRiver(await open(RIVER, refuse));
    const player = await open("?game=scores&mute", refuse);
    assert.match(await latestReplay(player), /^playhouse-replay/);
});

inBrowser("with storage full, leaving asks, and the run is saved as soon as there is room", {}, async ({ open }) => {
    const player = await open(RIVER);
    await player.page.evaluate(() => {
        for (let size = 1 << 22, count = 0; size >= 1;) {
            try {
                localStorage.setItem(`${count++}`, "-".repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    const free = (size) => player.page.evaluate((most) => Object.keys(localStorage)
        .filter((key) => /^\d/.test(key) && localStorage[key].length <= most).forEach((key) => localStorage.removeItem(key)), size);
    await loseAtTheRiver(player);
    assert.match(complaints(player).join(), /No space left/);
    assert.equal(await resultCount(player), 0);
    assert.equal(await player.asksBeforeLeaving(), true);

    await free(1 << 16); // enough for the result, but a replay must leave more free
    await player.wait(3);
    assert.equal(await resultCount(player), 1);
    assert.equal(await player.asksBeforeLeaving(), true);

    await free(Infinity);
    await player.wait(3);
    assert.equal(await player.asksBeforeLeaving(), false);
    await archived(player);
    assert.match(await latestReplay(await open("?game=scores&mute")), /^playhouse-replay/);
});

inBrowser("where storage is refused, the game says so and plays on", {}, async ({ open }) => {
    const player = await open(RIVER, (page) => page.addInitScript(() => {
        for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
    }));
    assert.match(complaints(player)[0], /this browser refuses storage/);
    await loseAtTheRiver(player);
    assert.match((await player.download("save-replay")).text, /^playhouse-replay/);
});

inBrowser("a device with no Chinese font downloads one", {}, async ({ open, context }) => {
    await context.addInitScript(() => void (window.CanvasRenderingContext2D.prototype.fillText = () => {}));
    const font = context.waitForEvent("response", (response) => response.url().endsWith("extra/font.otf"));
    await (await open("?game=scores&lang=zh&mute")).wait();
    assert.ok((await font).ok());
});

inBrowser("a mode is named through an input method, saved, exported and opened again", {}, async ({ open, context }) => {
    const player = await open("?game=workshop&mute");
    const { page } = player;
    const extraFonts = () => player.fetched.filter((address) => address.endsWith("extra/font.otf")).length;
    await player.press("name");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("My p x");
    await page.keyboard.press("Backspace");
    await player.wait();
    assert.equal(extraFonts(), 0);
    const keyboard = await context.newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", { text: "long", selectionStart: 4, selectionEnd: 4 });
    await player.wait();
    await keyboard.send("Input.insertText", { text: "龙虾" });
    await player.wait();
    assert.equal(extraFonts(), 0);
    assert.equal(await player.asksBeforeLeaving(), true);
    await player.settle(); // the player cancels the reload
    await player.press("save");
    assert.equal(await player.asksBeforeLeaving(), false);
    const exported = await player.download("export");
    assert.equal(exported.name, "My p 龙虾.ini");
    assert.match(exported.text, /^name = My p 龙虾$/m);

    await player.press("menu");
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), player.press("open")]);
    await picker.setFiles({ name: "别名.ini", mimeType: "text/plain", buffer: Buffer.from(`\uFEFF${exported.text.replace("龙虾", "two")}`) });
    assert.equal((await player.until((state) => state.phase === "ready", 0.2)).mode, "My p two");
    await player.drop("bad.ini", "[mode]\ngame = ufo\nnmae = x\n");
    assert.match(player.said.join(), /bad\.ini:3: unknown key "nmae"/);
    await player.press("alert.close");

    assert.equal((await (await player.reload()).state()).mode, "My p two");
    await page.goto(page.url().replace(/\?.*/, "?game=workshop&mute"));
    await (await player.loaded()).press("open");
    await player.reveal("file.0");
    await player.press("file.0");
    assert.equal((await player.download("export")).text, exported.text);
});

inBrowser("golden replays of both formats verify, and one can be watched", {}, async ({ open }) => {
    const player = await open("?game=scores&mute");
    await verifyGoldenReplays(player);
    const text = readFileSync(join(root, "tests/replays/ufo.classic.replay"), "utf8");
    assert.ok((await verify(player, text.replace(/^seed /m, "seed 9"))).error);
    await player.drop("run.replay", text);
    await player.press("class.0");
    assert.ok((await player.wait(20)).hits > 0);
});
