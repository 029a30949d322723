// Backups between two profiles, and the advice to make one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, Player, root } from "./browser.js";
import { inBrowser } from "./fixture.js";

const sample = readFileSync(join(root, "tests/player/backups/1.backup"), "utf8");
const MENU = "?mute&quality=low";

/** As docs/formats.md gives it. */
function withSum(text) {
    let hash = 0xcbf29ce484222325n;
    for (const byte of Buffer.from(text))
        hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    return `${text}sum ${hash.toString(16).padStart(16, "0")}`;
}

async function restore(player, text) {
    await player.drop("mine.backup", text);
    await player.press("backup.restore");
    await player.until((state) => state.buttons.some(({ id }) => id === "close"), 0.02);
    await player.press("close");
}

async function backUp(player) {
    await player.press("settings");
    await player.reveal("backup");
    return (await player.download("backup")).text;
}

inBrowser("a desktop's backup goes through two profiles unchanged, with more replays than localStorage holds", {}, async ({ open, context }) => {
    const large = [3, 2, 1].map((number) => `file replays/${number}.replay\n|${"x".repeat(1_900_000)}\n`).join("");
    const first = await open(MENU);
    await restore(first, withSum(sample.replace(/sum \w+$/, "") + large));
    const saved = await backUp(first);
    assert.equal(saved.match(/^file replays/gm).length, 10);
    assert.equal(saved.match(/^\|\d+\t/gm).length, 7);
    const address = first.page.url().replace(/\?.*|$/, MENU);
    await first.page.close();

    const profile = await context.browser().newContext({ ...DESKTOP, serviceWorkers: "block" });
    const second = await (await Player.visit(profile, address)).loaded();
    await second.drop("cut.backup", saved.slice(0, 30000));
    await second.press("alert.close");
    assert.deepEqual(await second.page.evaluate(() => Object.keys(localStorage)), []);
    await restore(second, saved);
    await restore(second, sample);
    await second.reload();
    assert.ok(await backUp(second) === saved);
    assert.deepEqual(second.errors, []);
    await profile.close();
});

inBrowser("a browser that may delete the data is pointed out once, after a win and between runs", {}, async ({ open }) => {
    const refuse = (page) => page.addInitScript(() => navigator.storage.persist = async () => false);
    for (const advised of [true, false]) {
        const player = await open("?game=river&mode=level-01&mute&quality=low", refuse);
        await player.press("start");
        await player.press("solve");
        await player.until((state) => state.buttons.some(({ id }) => id === "save-replay"), 5);
        await player.settle();
        await player.press("menu");
        await player.settle();
        assert.equal(await player.has("backup.save"), advised);
        if (advised)
            assert.match((await player.download("backup.save")).text, /^file history/m);
        await player.page.close();
    }
});
