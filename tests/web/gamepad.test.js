// A pretend gamepad, plugged in and out, works the menu and the river.
import assert from "node:assert/strict";
import { inBrowser } from "./fixture.js";

const [A, B, START, DOWN, LEFT, RIGHT] = [0, 1, 9, 13, 14, 15];

/** With no arguments, it is unplugged. */
async function setPad(player, pressed, axes) {
    await player.page.evaluate(([button, tilts]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === button, value: Number(i === button) }));
        navigator.getGamepads = () => [null, tilts ? { buttons, axes: tilts } : null];
        dispatchEvent(new Event(tilts ? "gamepadconnected" : "gamepaddisconnected"));
    }, [pressed, axes]);
    return player.wait(0.05);
}

async function push(player, ...buttons) {
    for (const button of buttons) {
        await setPad(player, button, [0.1, -0.1, 0, 0]);
        await setPad(player, -1, [0.1, -0.1, 0, 0]);
    }
    return player.settle();
}

inBrowser("a gamepad opens the river from the menu, puts a figure aboard, pauses and goes back", {}, async ({ open }) => {
    const player = await open("?mute");
    assert.equal((await push(player, DOWN, RIGHT, A)).game, "river");
    assert.equal((await push(player, A)).phase, "playing");
    await player.until((state) => !state.busy);
    await push(player, LEFT, LEFT, A); // the first press shows the pointer
    const state = await player.until(({ busy }) => !busy);
    assert.equal(state.things.filter((thing) => thing.place === "boat").length, 1);

    assert.equal((await push(player, START)).phase, "paused");
    await setPad(player);
    assert.equal((await push(player, B)).phase, "playing");
    assert.equal((await push(player, START, DOWN, DOWN, A)).phase, "menu");
});
