// Real touch events on a phone held either way: scrolling, sliders, typing and small targets.
import assert from "node:assert/strict";
import { SIDEWAYS, UPRIGHT } from "./browser.js";
import { RIVER, hitDisc, inBrowser, thingOf } from "./fixture.js";

const exported = async (player) => (await player.download("export")).text;
const discSize = async (player) => Number(/^size = ([\d.]+)/m.exec(await exported(player))[1]);

/** Opens the Workshop and scrolls by finger until the disc's size is well in view. */
async function openAtSize(open) {
    const player = await open("?game=workshop&mute");
    for (let swipes = 0; swipes < 20 && !await player.has("disc.speed"); swipes++) {
        const { buttons } = await player.state();
        await player.swipe(buttons.findLast((button) => button.id.startsWith("disc.")).screen, [0, -60]);
    }
    return player;
}

for (const [held, phone] of [["upright", UPRIGHT], ["sideways", SIDEWAYS]]) {
    inBrowser(`${held}: a swipe from a slider or a number box scrolls, and edits nothing`, phone, async ({ open }) => {
        const player = await openAtSize(open);
        const before = await exported(player);
        for (const id of ["disc.size", "disc.size.text"]) {
            const start = await player.button(id);
            await player.swipe(start, [6, -40]);
            const moved = await player.button(id);
            assert.ok(moved[1] < start[1] - 20, `${id}: ${start} to ${moved}`);
            assert.equal(await player.page.isVisible("#typing"), false);
            await player.swipe(moved, [-6, 40]);
        }
        assert.equal(await exported(player), before);
    });

    inBrowser(`${held}: a slider follows a finger, and a number box gets a keypad and stays above it`, phone, async ({ open }) => {
        const player = await openAtSize(open);
        const { page } = player;
        const slider = await player.button("disc.size");
        await player.swipe(slider, [-40, 5]);
        const small = await discSize(player);
        await player.swipe(slider, [40, 5]);
        assert.ok(await discSize(player) > small);
        assert.deepEqual(await player.button("disc.size"), slider);

        const box = await player.button("disc.size.text");
        await player.press("disc.size.text");
        assert.equal(await page.evaluate(() => document.activeElement.inputMode), "decimal");
        // No emulator has an on-screen keyboard. A real one makes the visual viewport shorter.
        const uncovered = box[1] - 20;
        await page.evaluate((value) => {
            Object.defineProperty(visualViewport, "height", { value });
            visualViewport.dispatchEvent(new Event("resize"));
        }, uncovered);
        const slide = () => page.evaluate(() => document.querySelector("canvas").getBoundingClientRect().top);
        const shownAt = box[1] + await slide();
        assert.ok(shownAt > 0 && shownAt < uncovered - 20, `${shownAt}`);
        await player.point([box[0], shownAt]); // a tap where it is shown stays in the box
        await page.keyboard.press("Control+a");
        await page.keyboard.insertText("0,75");
        await page.keyboard.press("Enter");
        await player.settle();
        assert.equal(await slide(), 0);
        assert.equal(await discSize(player), 0.75);

        await player.press("name");
        assert.equal(await page.evaluate(() => document.activeElement.inputMode), "text");
    });

    inBrowser(`${held}: a finger that is a little off still hits in each game`, phone, async ({ open }) => {
        const ufo = await open("?game=ufo&mode=classic&seed=2&mute");
        await ufo.press("start");
        await ufo.wait(3);
        for (const offset of [8, -8])
            await hitDisc(ufo, offset);
        await ufo.page.close();

        const river = await open(RIVER);
        // A tap is aimed at the frame that is on the screen, which is the one before the latest.
        const calm = () => river.until((state) => !state.busy, 1.5).then(() => river.wait());
        let state = await river.press("start");
        for (const [kind, place, offset] of [["devil", "near", 0], ["priest", "near", 0], ["priest", "boat", 10], ["devil", "boat", -10]]) {
            const { id, screen: [x, y] } = thingOf(state, kind, place);
            await river.point([x + offset, y]);
            state = await calm();
            assert.notEqual(state.things.find((thing) => thing.id === id).place, place, `${kind} from ${place}`);
            assert.equal(state.crossings, 0);
        }
        await river.page.close();

        const marks = await open("?game=marks&mode=classic&mute");
        const point = [phone.viewport.width * 0.4, phone.viewport.height * 0.7];
        await marks.press("start");
        await marks.point(point);
        const { screen } = (await marks.wait(0.1)).things.find((thing) => thing.kind === "mark");
        assert.ok(Math.hypot(screen[0] - point[0], screen[1] - point[1]) < 2, `${screen}`);
    });
}
