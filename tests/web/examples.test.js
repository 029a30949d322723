// The examples' own pages.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./browser.js";
import { inBrowser, verify } from "./fixture.js";

const folder = join(root, "tests/examples/steered");
const names = readdirSync(folder).filter((file) => file.endsWith(".replay")).map((file) => basename(file, ".replay"));
const SMALL = { viewport: { width: 640, height: 360 } };

inBrowser("the menu leads to a list of the examples", SMALL, async ({ open }) => {
    const player = await open("?mute&quality=low");
    const { page } = player;
    const [x, y] = await player.button("examples");
    await Promise.all([page.waitForURL(/examples\/$/), page.mouse.click(x, y)]);
    const links = await page.locator("main a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    assert.deepEqual(links.sort(), names.map((name) => `${name}/`).sort());
    assert.ok(await page.locator("main img").evaluateAll((all) => all.every((image) => image.naturalWidth > 0)));
});

for (const name of names) {
    inBrowser(`${name} is steered by keys, and verifies its golden replay`, SMALL, async ({ open }) => {
        const player = await open(`examples/${name}/?mute&quality=low&seed=1`);
        const heroOf = (state) => state.things.find((thing) => thing.kind === "player");
        await player.press("start");
        const before = heroOf(await player.wait(0.2));
        await player.page.keyboard.down("KeyD");
        assert.ok(heroOf(await player.wait(0.4)).pos[0] > before.pos[0] + 0.5);

        const text = readFileSync(join(folder, `${name}.replay`), "utf8");
        const state = await verify(player, text);
        assert.equal(state.error, undefined);
        assert.equal(state.phase, "won");
        assert.match(text, new RegExp(`^end \\d+ ${state.hash}$`, "m"));
    });
}
