// The download, links, and the page's own messages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readLink } from "../../web/link.js";
import { unpackLzma } from "../../web/lzma.js";
import { fromPiles } from "../../web/piles.js";
import { root, site } from "./browser.js";
import { inBrowser } from "./fixture.js";

test("the whole site is at most 350 kB gzipped, with only the wider font apart", (t) => {
    const files = readdirSync(site).filter((name) => name !== "extra");
    const total = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
    t.diagnostic(`${total} bytes`);
    assert.ok(total <= 350_000, `${total} bytes`);
    assert.deepEqual(readdirSync(join(site, "extra")), ["font.otf"]);
});

test("any bytes come back from packing, and a cut download is refused", (t) => {
    const folder = mkdtempSync(join(tmpdir(), "playhouse-"));
    t.after(() => rmSync(folder, { recursive: true }));
    let seed = 1;
    const random = (limit) => (seed = seed * 48271 % 2147483647) % limit;
    for (const [size, kinds] of [[0, 1], [3, 256], [40000, 1], [40000, 12], [40000, 256]]) {
        const bytes = Uint8Array.from({ length: size }, (_, i) => i === 8 ? 10 : random(kinds) * 131);
        writeFileSync(join(folder, "in"), bytes);
        execFileSync(process.execPath, [join(root, "web/tools/pack.js"), "in", "out"], { cwd: folder });
        const packed = readFileSync(join(folder, "out"));
        assert.deepEqual(fromPiles(unpackLzma(packed)), bytes);
        if (kinds > 1 && size > 100)
            assert.throws(() => unpackLzma(packed.subarray(0, packed.length - 100)), /damaged/);
    }
});

test("a link is read as people write it, and can ask for nothing else", () => {
    assert.deepEqual(readLink("?Game=UFO&seed=+7&lang=zh-CN&fbclid=1&script=x&data-dir=y", ["en"]),
        { words: ["--seed=7", "--lang=zh", "--", "ufo"], language: "zh" });
    assert.deepEqual(readLink("?game=--help", ["fr", "zh-TW", "en"]), { words: ["--", "--help"], language: "zh" });
    assert.deepEqual(readLink("", ["de"]), { words: [], language: "en" });
});

inBrowser("a link carries game, mode, seed and language, after a loading state", {}, async ({ visit }) => {
    let release;
    const held = new Promise((resolve) => release = resolve);
    const seed = "18446744073709551615";
    const opening = visit(`?game=river&mode=level-02&seed=${seed}&lang=zh&mute`, async (page) => {
        await page.route(/game\.bin/, (route) => held.then(() => route.continue()));
        page.getByText("加载中…", { exact: true }).waitFor().then(() => page.isVisible("#bar")).then(release, release);
    });
    assert.equal(await held, true);
    const player = await (await opening).loaded();
    const { game, mode, phase } = await player.state();
    assert.deepEqual([game, mode, phase], ["river", "level-02", "ready"]);
    assert.equal(await player.page.isVisible("#cover"), false);
    assert.equal(await player.page.getAttribute("html", "lang"), "zh-Hans");
    await player.press("start");
    await player.point((await player.state()).things.find((thing) => thing.kind === "devil").screen);
    assert.match(await player.page.evaluate(() => Object.values(localStorage).join()), new RegExp(seed));
});

inBrowser("a bad link gets a message, as text, and a way on", {}, async ({ visit }) => {
    const markup = "<img src=x onerror=alert(1)>";
    let player;
    for (const [query, cause] of [
        [`?game=${encodeURIComponent(markup)}`, markup],
        ["?game=ufo&mode=clasic", "clasic"],
        ["?game=ufo&seed=-1", "seed=-1"],
        ["?mode=classic", "needs the name of a game"],
        ["?game=solve", "solve"],
    ]) {
        player = await visit(query);
        const { heading, detail } = await player.message();
        assert.equal(heading, "This link does not work");
        assert.ok(detail.includes(cause) && !detail.includes("--"), detail);
        assert.equal(await player.page.locator("img").count(), 1);
    }
    await player.page.click("#way");
    assert.equal((await (await player.loaded()).state()).phase, "menu");
});

inBrowser("the page says when WebGL 2 is missing, or the download fails", {}, async ({ visit }) => {
    const blind = await visit("?lang=zh", (page) => page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
    }));
    assert.equal((await blind.message()).heading, "游戏需要 WebGL 2");
    for (const answer of [{ status: 404 }, { body: "<!doctype html><title>Sign in to this network</title>" }]) {
        const cut = await visit("", (page) => page.route(/game\.bin/, (route) => route.fulfill(answer)));
        assert.equal((await cut.message()).heading, "The game could not be loaded");
    }
});
