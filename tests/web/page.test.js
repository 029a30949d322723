// The download, links, and the page's own messages.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readLink } from "../../web/link.js";
import { site } from "./browser.js";
import { inBrowser } from "./fixture.js";

test("the whole site is at most 650 kB gzipped, apart from the extra font, the large icons, the preview and the examples' own pages", (t) => {
    const files = readdirSync(site).filter((name) => name !== "extra" && name !== "examples");
    const total = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
    t.diagnostic(`${total} bytes`);
    assert.ok(total <= 650_000, `${total} bytes`);
    assert.deepEqual(readdirSync(join(site, "extra")).filter((name) => !/^(icon-|preview\.)/.test(name)), ["font.otf"]);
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
        await page.route(/game\.wasm/, (route) => held.then(() => route.continue()));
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
    assert.equal(new URL(player.page.url()).search, "", "a language in the address would beat the setting");

    const chinese = await visit("?game=ufo&mode=clasic&lang=zh");
    assert.deepEqual(await chinese.message(), { heading: "这个链接无效", detail: "mode=clasic&lang=zh&game=ufo" });
});

inBrowser("the page says when WebGL 2 is missing", {}, async ({ visit }) => {
    const player = await visit("?lang=zh", (page) => page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
    }));
    assert.deepEqual(await player.message(), { heading: "游戏需要 WebGL 2", detail: "" });
});

inBrowser("a failed download of either file gets a message, and a retry that works", {}, async ({ visit }) => {
    for (const name of ["game.js", "game.wasm"]) {
        const whole = readFileSync(join(site, name));
        const failures = [
            (route) => route.abort(),
            (route) => route.fulfill({ status: 404 }),
            (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html><title>Sign in to this network</title>" }),
            (route) => route.fulfill({ contentType: "text/javascript", body: whole.subarray(0, whole.length >> 1) }),
        ];
        const player = await visit("?game=scores&lang=zh&mute", (page) => page.route(`**/${name}?*`,
            (route) => failures.length > 0 ? failures[0](route) : route.continue()));
        while (failures.length > 0) {
            assert.deepEqual(await player.message(), { heading: "游戏加载失败", detail: "" });
            failures.shift();
            await Promise.all([player.page.waitForEvent("load"), player.page.click("#way")]);
        }
        await player.loaded();
        assert.equal(await player.page.isVisible("#cover"), false);
    }
});
