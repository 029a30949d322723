// Plays the site in Firefox and WebKitGTK: start, click, save, and the golden replays. It needs a display.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, holdClock, serve } from "./browser.js";
import { RIVER, cross, loseAtTheRiver, verifyGoldenReplays } from "./fixture.js";
import { openFirefox, openWebKit, poll } from "./webdriver.js";

for (const [name, open] of [["Firefox", openFirefox], ["WebKitGTK", openWebKit]]) {
    test(`${name} plays, saves, and verifies the golden replays`, { timeout: 240_000 }, async (t) => {
        const address = await serve();
        const page = await open(t);
        const player = Object.assign(new Player(), { page });
        const waitFor = (condition) => poll(t, () => page.evaluate(condition));
        const visit = async (query) => {
            await page.goto(address + query);
            await waitFor(() => Boolean(window.playhouse) || !document.getElementById("way").hidden);
            assert.equal(await page.evaluate(() => window.playhouse ? "" : document.body.innerText), "");
            // The game may have asked for one real frame, which must come before the held ones.
            await page.evaluate(`() => { requestAnimationFrame(() => window.frameCame = true); (${holdClock})(); }`);
            await waitFor(() => window.frameCame);
            await player.settle();
        };

        await visit(RIVER);
        assert.ok(await player.colours() > 200);
        await player.press("start");
        assert.equal((await cross(player, "devil", "devil")).crossings, 1);
        await visit(RIVER);
        assert.equal((await player.press("start")).crossings, 1);

        await visit("?game=river&mode=timed&mute");
        await loseAtTheRiver(player);
        await waitFor(() => !Object.keys(localStorage).some((key) => key.includes("/replays/")));
        assert.equal(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".log|")).length), 1);
        await verifyGoldenReplays(player);
    });
}
