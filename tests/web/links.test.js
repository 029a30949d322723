// Addresses and links, between two browser profiles.
import assert from "node:assert/strict";
import { DESKTOP, Player } from "./browser.js";
import { RIVER, inBrowser, loseAtTheRiver } from "./fixture.js";

const query = (player) => player.page.evaluate(() => location.search);
const storedKeys = (player) => player.page.evaluate(() => Object.keys(localStorage));

/** Moves through the history, and waits for the game to have followed. */
async function go(player, steps) {
    await player.page.evaluate((n) => new Promise((moved) => {
        addEventListener("popstate", moved, { once: true });
        history.go(n);
    }), steps);
    return player.settle();
}

/** Opens a link in a second profile, which has a share sheet. */
async function withFriend(context, link, body) {
    const other = await context.browser().newContext({ ...DESKTOP, locale: "en-GB" });
    try {
        const friend = await Player.visit(other, link.replace("#", "?mute&quality=low#"), (page) => page.addInitScript(() => {
            navigator.share = async (message) => window.sent = message;
        }));
        await body(await friend.loaded());
        assert.deepEqual(friend.errors, []);
    } finally {
        await other.close();
    }
}

inBrowser("Back, Forward and reload follow the screens, and one Back does not end a run", {}, async ({ open }) => {
    const player = await open("?game=scores&mute&quality=low&fbclid=1");
    const { page } = player;
    await player.press("class");
    assert.equal(await query(player), "?game=scores&page=class&mute&quality=low");
    assert.equal(await page.title(), "Class results · Playhouse");
    await go(player, -1);
    assert.ok(await player.has("class"));
    await go(player, 1);
    await player.reload();
    assert.ok(await player.has("class.back"));

    await page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "https://example.org/?game=Marks&mode=CLASSIC");
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await player.settle();
    assert.equal(await page.title(), "Classic · Attack Marks · Playhouse");
    await player.press("start");
    assert.equal((await go(player, -1)).phase, "paused");
    assert.match(await query(player), /^\?game=marks&mode=classic/);
    await player.press("resume");
    assert.equal(await player.asksBeforeLeaving(), true);
    await go(player, -1);
    assert.ok(await player.has("class.back"));
});

inBrowser("a challenge is copied, raced in another profile, sent back and put in a table", {}, async ({ open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const player = await open(`${RIVER}&quality=low`);
    await loseAtTheRiver(player);
    await player.press("share");
    await player.press("share.name");
    await player.page.keyboard.insertText("<b>Ada</b>");
    await player.press("share.send");
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${player.page.url().split("?")[0]}#run=1.`) && link.length < 1000, link);

    let answer;
    await withFriend(context, link, async (friend) => {
        assert.match(await friend.page.title(), /^Challenge · /);
        await friend.press("watch");
        assert.match(friend.page.url(), /#watch=1\./);
        await go(friend, -1);
        assert.deepEqual(await storedKeys(friend), []);
        await loseAtTheRiver(friend);
        await friend.press("share");
        await friend.press("share.send");
        answer = await friend.page.evaluate(() => window.sent.text);
        await friend.page.evaluate(() => location.hash = location.hash.slice(0, -20));
        await friend.until((state) => state.buttons.some((button) => button.id === "alert.close"));
    });

    await player.page.goto(link.replace(/#.*/, "?game=scores&mute&quality=low"));
    await player.loaded();
    await player.drop("mail.txt", `Here: ${link}\r\nand ${answer}.`);
    const { text } = await player.download("class.export");
    assert.match(text, /\n1,<b>Ada<\/b>,true,river,classic,\d+,lost,.*\n2,mail,true,river,classic,\d+,lost,/);
});

inBrowser("a Workshop mode travels in its link, and the receiver keeps it", {}, async ({ open, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const player = await open("?game=workshop&mute&quality=low");
    await player.press("share");
    await withFriend(context, await player.page.evaluate(() => navigator.clipboard.readText()), async (friend) => {
        assert.deepEqual(await storedKeys(friend), []);
        await friend.press("keep");
        assert.match((await storedKeys(friend)).join(), /modes\/.*\.ini/);
    });
});
