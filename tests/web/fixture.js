// One browser for a file of tests, and a fresh profile for each test.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, Player, launch, root, serve } from "./browser.js";

const address = await serve();
let launched;
after(async () => (await launched)?.close());

/** `body` gets `visit(query, prepare)`, which opens a tab, and `open`, which also waits for the game. */
export function inBrowser(name, device, body) {
    test(name, { timeout: 240_000 }, async () => {
        const context = await (await (launched ??= launch())).newContext({ ...DESKTOP, locale: "en-GB", serviceWorkers: "block", ...device });
        context.setDefaultTimeout(60_000);
        const players = [];
        const visit = async (query, prepare) => players[players.push(await Player.visit(context, address + query, prepare)) - 1];
        try {
            await body({ visit, open: async (...link) => (await visit(...link)).loaded(), context });
            assert.deepEqual(players.flatMap((player) => player.errors), []);
        } finally {
            await context.close();
        }
    });
}

export const RIVER = "?game=river&mode=classic&mute";

export const thingOf = (state, kind, place) => state.things.find((thing) => thing.kind === kind && thing.place === place);

/** Takes these across the river, from whichever bank the boat is at. */
export async function cross(player, ...kinds) {
    const calm = () => player.until((state) => !state.busy, 1.5);
    let state = await player.state();
    for (const kind of kinds) {
        await player.point(thingOf(state, kind, state.things.find((thing) => thing.kind === "boat").place).screen);
        state = await calm();
    }
    await player.point(await player.button("go"));
    return calm();
}

/** The quickest way to a result. */
export async function loseAtTheRiver(player) {
    await player.press("start");
    await player.until((state) => !state.busy, 1.5);
    await cross(player, "priest");
    await player.until((state) => state.buttons.some((button) => button.id === "save-replay"), 2);
    assert.equal((await player.settle()).phase, "lost");
}

export const verify = (player, text) => player.page.evaluate((replay) => window.playhouse.verify(replay), text);

/** Each golden replay must end as its .expected file says. One of format 2 must end on its own hash too. */
export async function verifyGoldenReplays(player) {
    const folder = process.env.REPLAYS ?? join(root, "tests/replays");
    const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".replay"));
    assert.ok(names.length > 0);
    for (const name of names) {
        const text = readFileSync(join(folder, name), "utf8");
        const state = await verify(player, text);
        assert.equal(state.error, undefined, name);
        if (!text.startsWith("playhouse-replay 1\n"))
            assert.match(text, new RegExp(`^end \\d+ ${state.hash}$`, "m"), name);
        const expected = readFileSync(join(folder, name.replace(/replay$/, "expected")), "utf8");
        for (const [, path, value] of expected.matchAll(/^expect (\S+) (.+)$/gm)) {
            const found = path.split(".").reduce((object, key) => object[key], state);
            assert.equal(Array.isArray(found) ? found.length : found, typeof found === "string" ? value : JSON.parse(value), `${name}: ${path}`);
        }
    }
}

/** Shoots a disc that is in view, this many pixels to the side of its middle. */
export async function hitDisc(player, offset = 0) {
    const { width, height } = player.page.viewportSize();
    const inView = ({ screen: [x, y] = [] }) => x > 20 && x < width - 20 && y > 100 && y < height - 60;
    await player.until((state) => state.phase === "playing" && state.things.some(inView), 0.4);
    const before = await player.wait(); // a frame counts as seen once the next is due
    const disc = before.things.find(inView).screen;
    await player.point([disc[0] + offset, disc[1]]);
    const then = await player.wait();
    assert.deepEqual([then.shots, then.hits], [before.shots + 1, before.hits + 1]);
    return then;
}
