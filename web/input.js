// The pointer, the keyboard and input methods, as the inputs of input.h.
import { element } from "./cover.js";

/**
 * @typedef {{kind: string, x?: number, y?: number, wheel?: number, text?: string,
 *           finger?: boolean}} Input
 * @typedef {(...inputs: Input[]) => void} Send gives the program a turn, with these to handle
 */

/** What a wheel reports for one notch, by the event's deltaMode: pixels, lines, pages. */
const NOTCH = [100, 3, 1];
/** So many characters always fit a ph_input. */
const PIECES = /.{1,15}/gsu;
/** Shortcuts that the games take from the browser. All others with Ctrl or Alt stay its own. */
const TAKEN = /^(ctrl\+(shift\+)?[adosyz]|alt\+enter|(shift\+)?([^f+]+|f|f3|f11|left))$/;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function watchPointer(canvas, send) {
    /** @type {(kind: string, event: MouseEvent) => Input} */
    const at = (kind, event) => ({ kind, x: event.clientX, y: event.clientY });
    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0)
            return;
        canvas.setPointerCapture(event.pointerId);
        send({ ...at("down", event), finger: event.pointerType === "touch" });
    });
    canvas.addEventListener("pointermove", (event) => {
        if (event.isPrimary)
            send(at("move", event));
    });
    canvas.addEventListener("pointerup", (event) => {
        if (event.button === 0)
            send(at("up", event));
    });
    // Lifting outside the window presses nothing.
    canvas.addEventListener("pointercancel", () => send({ kind: "up", x: -1, y: -1 }));
    canvas.addEventListener("pointerleave", () => send({ kind: "leave" }));
    canvas.addEventListener("wheel", (event) => {
        if (event.ctrlKey)
            return;
        event.preventDefault();
        send({ kind: "wheel", wheel: -event.deltaY / NOTCH[event.deltaMode] });
    }, { passive: false });
    // A long touch is no request for a menu, and a click must not take the focus from a text box.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("mousedown", (event) => {
        event.preventDefault();
        window.focus();
    });
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
    // Where the key's own character is shifted or not Latin, its place on the keyboard names it.
    const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
    const key = place && !/^[a-z]$/i.test(event.key) ? place : event.key;
    return (event.ctrlKey || event.metaKey ? "ctrl+" : "") + (event.altKey ? "alt+" : "") +
        (event.shiftKey ? "shift+" : "") + key.toLowerCase().replace(/^arrow/, "").replace(" ", "space");
}

/**
 * Text is typed into a field that cannot be seen, so that input methods, pasting and a phone's
 * keyboard all work. The field keeps one space, for such a keyboard's Backspace to delete.
 * @param {HTMLInputElement} field
 * @param {Send} send
 */
export function watchKeyboard(field, send) {
    let composing = false;

    function takeText() {
        const text = field.value;
        field.value = " ";
        if (text === "")
            send({ kind: "key", text: "backspace" });
        else
            send({ kind: "composing" }, ...(text.replace(/^ /, "").match(PIECES) ?? []).map((piece) => ({ kind: "typed", text: piece })));
    }

    addEventListener("keydown", (event) => {
        if (event.isComposing || event.key === "Process" || !element("cover").hidden)
            return;
        const name = nameOf(event);
        const typed = !field.hidden && [...event.key].length === 1 && !name.startsWith("ctrl+");
        if (!typed && (TAKEN.test(name) || (!field.hidden && name === "ctrl+backspace")))
            event.preventDefault();
        // Held down, these would flip back and forth between two screens.
        if (!event.repeat || !/(escape|enter|space|f11)$/.test(name))
            send({ kind: "key", text: name });
    });
    field.addEventListener("compositionstart", () => {
        composing = true;
    });
    field.addEventListener("compositionupdate", (event) => send({ kind: "composing", text: event.data }));
    field.addEventListener("compositionend", () => {
        composing = false;
        takeText();
    });
    field.addEventListener("input", () => {
        if (!composing)
            takeText();
    });
    // A phone brings up its keyboard only for a focus that comes as the finger lifts.
    addEventListener("pointerup", (event) => {
        if (!field.hidden && event.pointerType !== "mouse") {
            field.blur();
            field.focus();
        }
    });

    return {
        /** @type {(x: number, y: number, height: number) => void} */
        begin(x, y, height) {
            Object.assign(field.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
            if (!field.hidden)
                return;
            field.hidden = false;
            field.value = " ";
            field.focus();
        },

        end() {
            field.hidden = true;
        },
    };
}

/** @param {Send} send */
export function watchFocus(send) {
    addEventListener("blur", () => send({ kind: "blur" }));
    addEventListener("focus", () => send({ kind: "focus" }));
    document.addEventListener("visibilitychange", () => send({ kind: document.hidden ? "blur" : "focus" }));
}
