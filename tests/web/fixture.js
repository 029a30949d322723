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
        const context = await (await (launched ??= launch())).newContext({ ...DESKTOP, locale: "en-GB", ...device });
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
export async function loseAtTheRiver(player, way = "start") {
    await player.press(way);
    await player.until((state) => !state.busy, 1.5);
    await cross(player, "priest");
    await player.until((state) => state.buttons.some((button) => button.id === "save-replay"), 2);
    assert.equal((await player.settle()).phase, "lost");
}

/** The rows of the CSV that the statistics screen exports, without its header. */
export async function runsKept(open) {
    const player = await open("?game=scores&mute");
    const { text } = await player.download("export");
    return { player, rows: text.trim().split("\n").slice(1) };
}

export const verify = (player, text) => player.page.evaluate((replay) => window.playhouse.verify(replay), text);

/** Each golden replay, of either format, must verify. One of format 2 must end on its own hash. */
export async function verifyGoldenReplays(player) {
    const folder = process.env.REPLAYS ?? join(root, "tests/replays");
    const formats = new Set();
    for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".replay"))) {
        const text = readFileSync(join(folder, name), "utf8");
        const format = /^playhouse-replay (\d+)/.exec(text)[1];
        const { hash, error } = await verify(player, text);
        assert.equal(error, undefined, name);
        if (format !== "1")
            assert.equal(hash, /^end \d+ (\w+)$/m.exec(text)[1], name);
        formats.add(format);
    }
    return [...formats].sort();
}

/** Shoots a disc that is in view, this many pixels to the side of its middle. */
export async function hitDisc(player, offset = 0) {
    const { width, height } = player.page.viewportSize();
    const inView = ({ screen: [x, y] = [] }) => x > 20 && x < width - 20 && y > 100 && y < height - 60;
    await player.until((state) => state.phase === "playing" && state.things.some(inView), 0.4);
    const before = await player.wait(); // a frame counts as seen once the next is due
    const disc = before.things.find(inView).screen;
    await player.point([disc[0] + offset, disc[1]]);
    const after = await player.wait();
    assert.deepEqual([after.shots, after.hits], [before.shots + 1, before.hits + 1]);
    return after;
}
