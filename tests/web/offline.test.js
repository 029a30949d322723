// Installing, playing with no network, new versions, and a frame on another site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, serve, site } from "./browser.js";
import { inBrowser } from "./fixture.js";

const WORKER = { serviceWorkers: "allow", viewport: { width: 400, height: 300 } };
const LINK = "?game=river&mode=classic&mute&quality=low";
const stamp = readFileSync(join(site, "index.html"), "utf8").match(/game\.js\?v=(\w+)/)[1];
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** A file of a later version of the site, whose script says which version it is. */
function ofVersion(version, name, bytes) {
    const script = readFileSync(join(site, "game.js"), "utf8");
    const next = `${script};window.version="${version}"`;
    if (name === "game.js")
        return next;
    return /^(index.html|sw.js)$/.test(name) ? String(bytes).replaceAll(stamp, version).replace(sha256(script), sha256(next)) : bytes;
}

const stored = ({ page }) => page.evaluate(() => new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve();
    if (navigator.serviceWorker.controller)
        resolve();
}));

/** Looks for a new version, and gives what became of it. */
const update = ({ page }) => page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (!["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => installing.onstatechange = resolve);
    return installing.state;
});

test("the zip has the whole site, with index.html at its top", () => {
    const names = execFileSync("cmake", ["-E", "tar", "tf", `${site}.zip`], { encoding: "utf8" }).split("\n");
    const preview = readFileSync(join(site, "index.html"), "utf8").match(/og:image" content="[^"]*(extra\/[^"]*)/)[1];
    const icons = JSON.parse(readFileSync(join(site, "manifest.json"), "utf8")).icons.map(({ src }) => src);
    for (const name of ["index.html", "game.wasm", "sw.js", "examples/patrol/game.wasm", "extra/icon-apple.png", preview, ...icons])
        assert.ok(names.includes(name), name);
});

inBrowser("after one visit, the game and what it has fetched need no network", WORKER, async ({ context }) => {
    let online = true;
    const address = await serve((name, bytes) => online ? bytes : null);
    const player = await Player.visit(context, address + LINK, (page) => page.addInitScript(() => fetch("extra/font.otf").then((font) => font.blob(), () => {})));
    const { page } = await player.loaded();
    await stored(player);
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    while (!await page.evaluate(async () => Boolean(await caches.match("extra/font.otf"))))
        await page.waitForTimeout(50);

    online = false;
    await page.goto(`${address}examples/tanks/`);
    await page.click("text=Back to the game");
    assert.equal((await (await player.loaded()).state()).phase, "menu");
    await page.goto(`${address}index.html?game=marks&mute&quality=low`);
    assert.equal((await (await player.loaded()).state()).game, "marks");
    assert.ok(await page.evaluate(async () => (await fetch("extra/font.otf")).ok));
    assert.deepEqual(player.errors, []);
});

inBrowser("a new version is taken up whole or not at all, and never during a run", WORKER, async ({ context }) => {
    let change = (name, bytes) => bytes;
    const address = await serve((name, bytes) => change(name, bytes));
    const player = await (await Player.visit(context, address + LINK)).loaded();
    const versionOf = ({ page }) => page.evaluate(() => window.version);
    await stored(player);
    await player.press("start");
    await player.point((await player.state()).things.find((thing) => thing.kind === "devil").screen);

    for (const [broken, spoil] of [["game.wasm", (bytes) => bytes.subarray(0, 1000)], ["game.js", (bytes) => bytes], ["index.html", (bytes) => bytes]]) {
        change = (name, bytes) => name === broken ? spoil(bytes) : ofVersion("second", name, bytes);
        assert.equal(await update(player), "redundant", broken);
    }

    change = (name, bytes) => ofVersion("second", name, bytes);
    const other = await Player.visit(context, address + LINK);
    await other.page.waitForFunction(() => window.version === "second" && window.playhouse, null, { polling: 50 });
    assert.equal((await other.state()).steps, 1);
    assert.deepEqual([await versionOf(player), (await player.wait()).phase], [undefined, "playing"]);
    await other.page.close();

    change = (name, bytes) => ofVersion("third", name, bytes);
    assert.equal(await update(player), "activated");
    change = () => null;
    assert.equal(await versionOf(await player.reload()), "third");
    assert.equal((await player.page.evaluate(() => caches.keys())).filter((name) => name.includes(" version ")).length, 2);
    assert.deepEqual([...player.errors, ...other.errors], []);
});

inBrowser("the game plays in a frame on another site, with no service worker or storage", WORKER, async ({ context }) => {
    const game = await serve();
    const frame = `<iframe src="${game}index.html${LINK}" sandbox="allow-scripts" style="position:fixed;inset:0;border:0" width="400" height="300"></iframe>`;
    const player = await Player.visit(context, await serve(() => frame));
    const { page } = player;
    player.page = page.frames()[1];
    await player.loaded();
    await page.mouse.click(...await player.button("start"));
    assert.equal((await player.settle()).phase, "playing");
    assert.deepEqual(player.errors, []);
});
