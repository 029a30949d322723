// Reads the gamepads. A browser has no events for their buttons, so they must be asked.

const POLL_MILLISECONDS = 12;
/** The numbers of a ph_raw_gamepad. */
const [AXES, BUTTONS] = [4, 16];

/**
 * Gives a function that returns the numbers of each gamepad that is plugged in.
 * @param {import("./page.js").Send} send
 */
export function watchGamepads(send) {
    let latest = "";
    let timer = 0;

    /** @param {Gamepad} pad */
    const numbersOf = (pad) => [
        ...Array.from({ length: AXES }, (_, i) => pad.axes[i] ?? 0),
        ...Array.from({ length: BUTTONS }, (_, i) => pad.buttons[i]?.value || Number(pad.buttons[i]?.pressed ?? 0)),
    ];

    function read() {
        /** @type {number[][]} */
        let pads = [];
        try {
            pads = [...navigator.getGamepads()].flatMap((pad) => pad ? [numbersOf(pad)] : []);
        } catch {
            // A page on plain HTTP, or in another site's frame, may not be allowed to ask.
        }
        latest = String(pads);
        clearTimeout(timer);
        if (pads.length > 0)
            timer = window.setTimeout(poll, POLL_MILLISECONDS);
        return pads;
    }

    /** Wakes the program if anything has changed, since it may be idle. */
    function poll() {
        if (latest !== String(read()))
            send();
    }

    addEventListener("gamepadconnected", poll);
    return read;
}
