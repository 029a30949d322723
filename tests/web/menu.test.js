// The menu's pages on a phone, and a daily in a browser whose time zone changes.
import assert from "node:assert/strict";
import { PHONE } from "./browser.js";
import { inBrowser } from "./fixture.js";

inBrowser("a finger opens a stage from the map, which has an address", PHONE, async ({ open }) => {
    const player = await open("?mute&quality=low");
    await player.press("ufo.invasion");
    await player.settle();
    assert.equal(await player.page.title(), "Hit UFO · Playhouse");
    await player.reload();
    await player.press("ufo.invasion-02");
    assert.equal((await player.settle()).mode, "invasion-02");
});

inBrowser("a daily follows the time zone, and its result is copied", {}, async ({ open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    let devtools;
    const travelTo = (timezoneId) => devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    const player = await open("?game=river&mode=daily&mute&quality=low", async (page) => {
        devtools = await context.newCDPSession(page);
        await travelTo("America/New_York");
        await page.addInitScript(() => Date.now = () => Date.UTC(2027, 0, 4, 20));
    });
    const solveAndCopy = async () => {
        await player.press("start");
        await player.press("solve");
        await player.until((state) => state.buttons.some((button) => button.id === "calendar.copy"), 10);
        await player.press("calendar.copy");
        return player.page.evaluate(() => navigator.clipboard.readText());
    };
    assert.match(await solveAndCopy(), /4 January 2027\nWon with help .*\n1 day in a row$/);
    await travelTo("Asia/Tokyo");
    await player.press("restart");
    assert.match(await solveAndCopy(), /5 January 2027\n.*\n2 days in a row$/);
});
