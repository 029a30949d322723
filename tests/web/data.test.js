// The player's data and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./browser.js";
import { RIVER, inBrowser, loseAtTheRiver, runsKept, verify, verifyGoldenReplays } from "./fixture.js";

const complaints = (player) => player.said.filter((line) => line.startsWith("Cannot"));

inBrowser("two tabs that finish at the same moment keep both results, and their replays", {}, async ({ open }) => {
    // Neither hears of the other's write, as when both come within one moment.
    const deaf = (page) => page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    const tabs = [await open(`${RIVER}&seed=1`, deaf), await open(`${RIVER}&seed=2`, deaf)];
    for (const tab of tabs) {
        await loseAtTheRiver(tab);
        await tab.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("/replays/")), null, { polling: 20 });
    }
    const saved = await tabs[1].download("save-replay");
    assert.equal(saved.name, "river-2.replay");

    const { player, rows } = await runsKept(open);
    assert.deepEqual(rows.map((row) => row.split(",").slice(1, 5).join()).sort(), ["river,classic,1,lost", "river,classic,2,lost"]);
    await player.press("mode.all");
    await player.reveal("run.0");
    await player.press("run.0");
    assert.match((await player.download("save-replay")).text, /^playhouse-replay/);
    assert.deepEqual([...tabs, player].flatMap(complaints), []);
});

inBrowser("a nearly full store keeps the result, and a full one says so and catches up later", {}, async ({ open }) => {
    const fill = (spare) => player.page.evaluate((room) => {
        localStorage.setItem("spare", "-".repeat(room));
        for (let size = 1 << 22, count = 0; size >= 1;) {
            try {
                localStorage.setItem(`${size}.${room}.${count++}`, "-".repeat(size));
            } catch {
                size >>= 1;
            }
        }
        localStorage.removeItem("spare");
    }, spare);
    const again = async () => {
        await player.press("restart");
        await player.reload();
    };
    const player = await open(RIVER);
    const results = () => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".log|")).length);
    await fill(50000);
    await loseAtTheRiver(player);
    assert.match(complaints(player).join(), /^Cannot save: .*\.replay: No space left/);
    assert.equal(await results(), 1);

    await again();
    await fill(0);
    await loseAtTheRiver(player);
    assert.match(complaints(player).join(), /\.log: No space left/);
    assert.equal(await results(), 1);

    await player.page.evaluate(() => Object.keys(localStorage).filter((key) => /^\d/.test(key)).forEach((key) => localStorage.removeItem(key)));
    await loseAtTheRiver(player, "restart");
    assert.equal(await results(), 3);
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
    await Promise.all([page.waitForResponse(/extra\/font/), player.wait()]);
    assert.equal(await player.asksBeforeLeaving(), true);
    await player.settle();
    await player.press("dialog.cancel");
    await player.press("save");
    const exported = await player.download("export");
    assert.equal(exported.name, "My p 龙虾.ini");
    assert.match(exported.text, /^name = My p 龙虾$/m);
    assert.equal(extraFonts(), 1);

    await player.press("menu");
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), player.press("open")]);
    await picker.setFiles({ name: "别名.ini", mimeType: "text/plain", buffer: Buffer.from(`\uFEFF${exported.text.replace("龙虾", "two")}`) });
    assert.equal((await player.until((state) => state.phase === "ready", 0.2)).mode, "My p two");
    await player.drop("bad.ini", "[mode]\ngame = ufo\nnmae = x\n");
    assert.match(complaints(player).join(), /^Cannot open: bad\.ini:1: /);

    await player.reload();
    await player.press("open");
    await player.press("file.0");
    assert.equal((await player.download("export")).text, exported.text);
});

inBrowser("golden replays end on the same hashes as natively, and one can be watched", {}, async ({ open }) => {
    const player = await open("?game=scores&mute");
    assert.ok((await verifyGoldenReplays(player)).length > 0);
    const text = readFileSync(join(root, "tests/replays/ufo.classic.replay"), "utf8");
    assert.ok((await verify(player, text.replace(/^seed /m, "seed 9"))).error);
    await player.drop("run.replay", text);
    assert.ok((await player.wait(20)).hits > 0);
});
