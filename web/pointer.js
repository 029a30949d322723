// Turns the mouse, fingers and the window's focus into the inputs of input.h.

/** What a wheel reports for one notch, by the event's deltaMode: pixels, lines, pages. */
const NOTCH = [100, 3, 1];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./page.js").Send} send
 */
export function watchPointer(canvas, send) {
    /** @type {(kind: string, event: PointerEvent) => import("./page.js").Input} */
    const at = (kind, event) => ({
        kind,
        x: event.clientX,
        y: event.clientY - canvas.offsetTop, // keyboard.js may slide the canvas up
        finger: event.pointerType === "touch",
    });
    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0)
            return;
        canvas.setPointerCapture(event.pointerId);
        send(at("down", event));
    });
    canvas.addEventListener("pointermove", (event) => {
        if (event.isPrimary)
            send(at("move", event));
    });
    canvas.addEventListener("pointerup", (event) => {
        if (event.button === 0)
            send(at("up", event));
    });
    // A release outside the window presses nothing.
    canvas.addEventListener("pointercancel", (event) => send({ ...at("up", event), x: -1, y: -1 }));
    canvas.addEventListener("pointerleave", (event) => send(at("leave", event)));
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
