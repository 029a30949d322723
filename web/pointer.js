// Turns the mouse, fingers and the window's focus into the inputs of input.h.

/** What a wheel reports for one notch, by the event's deltaMode: pixels, lines, pages. */
const NOTCH = [100, 3, 1];

/** By the event's `button`: its name in input.h, and its bit in the event's `buttons`. */
const MOUSE_BUTTONS = /** @type {const} */ ([["left", 1], ["middle", 4], ["right", 2], ["back", 8], ["forward", 16]]);

/**
 * Gives a function that locks the mouse, or frees it.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./page.js").Send} send
 */
export function watchPointer(canvas, send) {
    let wantsLock = false;
    const isLocked = () => document.pointerLockElement === canvas;

    // A browser may refuse the lock, so it is asked for again at each press.
    function applyLock() {
        if (wantsLock && !isLocked())
            Promise.resolve(canvas.requestPointerLock?.()).catch(console.info);
        else if (!wantsLock && isLocked())
            document.exitPointerLock();
    }

    /** @type {(kind: string, event: PointerEvent) => import("./page.js").Input} */
    const at = (kind, event) => ({
        kind,
        x: isLocked() ? canvas.offsetWidth / 2 : event.clientX,
        y: isLocked() ? canvas.offsetHeight / 2 : event.clientY - canvas.offsetTop, // keyboard.js may slide the canvas up
        finger: event.pointerType === "touch",
        touch: event.pointerId,
    });

    /**
     * While one button of a mouse is held, the others come as `pointermove` events.
     * @param {PointerEvent} event
     */
    function sendChange(event) {
        const [name, bit] = MOUSE_BUTTONS[event.button] ?? [];
        const down = event.type === "pointermove" ? Boolean(event.buttons & (bit ?? 0)) : event.type === "pointerdown";
        if (name === "left")
            send(at(down ? "down" : "up", event));
        else if (name)
            send({ kind: down ? "press" : "release", button: `mouse-${name}` });
        else
            send(isLocked() ? { kind: "motion", x: event.movementX, y: event.movementY } : at("move", event));
    }

    canvas.addEventListener("pointerdown", (event) => {
        if (!document.pointerLockElement)
            canvas.setPointerCapture(event.pointerId);
        sendChange(event);
        applyLock();
    });
    canvas.addEventListener("pointermove", sendChange);
    canvas.addEventListener("pointerup", sendChange);
    // A release outside the window presses nothing.
    canvas.addEventListener("pointercancel", (event) => send({ ...at("up", event), x: -1, y: -1 }));
    canvas.addEventListener("pointerleave", (event) => send(at("leave", event)));
    document.addEventListener("pointerlockchange", () => {
        if (isLocked())
            applyLock(); // the game may have been paused while the browser decided
        else if (wantsLock)
            send({ kind: "unlocked" });
    });
    canvas.addEventListener("wheel", (event) => {
        if (event.ctrlKey)
            return;
        event.preventDefault();
        send({ kind: "wheel", wheel: -event.deltaY / NOTCH[event.deltaMode] });
    }, { passive: false });
    // A long touch must not open a menu, and a click must not take the focus from a text box.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("mousedown", (event) => {
        event.preventDefault();
        window.focus();
    });
    // With this, even the first screen says "Tap" on a phone.
    if (matchMedia("(pointer: coarse)").matches)
        send({ kind: "leave", finger: true });

    return (/** @type {number} */ locked) => {
        if (wantsLock !== Boolean(locked)) {
            wantsLock = !wantsLock;
            applyLock();
        }
    };
}

/**
 * The program saves when it loses the focus. A phone may close a hidden page with no more events.
 * @param {import("./page.js").Send} send
 */
export function watchFocus(send) {
    addEventListener("blur", () => send({ kind: "blur" }));
    addEventListener("pagehide", () => send({ kind: "blur" }));
    addEventListener("focus", () => send({ kind: "focus" }));
    document.addEventListener("visibilitychange", () => send({ kind: document.hidden ? "blur" : "focus" }));
}
