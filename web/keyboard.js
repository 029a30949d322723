// Turns keys, input methods and a phone's on-screen keyboard into the inputs of input.h.
import { element } from "./cover.js";

/** This many characters always fit in a ph_input. */
const PIECES = /.{1,15}/gsu;
/** Keys that only the browser gets: reload, the address bar, tabs, zoom, history and its tools. */
const BROWSER_KEYS = /(^|\+)f(5|6|12)$|^ctrl\+(shift\+)?([fijlnpqrtw\d=+-]|tab|page.*)$|^alt\+(left|right|home)$/;
/** Keys that only the game gets: its shortcuts, and all others with no Ctrl or Alt. */
const GAME_KEYS = /^(ctrl\+(shift\+)?([adosyz]|enter|backspace)|alt\+enter|(shift\+)?[^+]+)$/;
/** If these repeated while held, the game would flip between two screens. */
const NO_REPEAT = /(escape|enter|space|f11)$/;
/** The keyCode of a key that an input method has used. */
const IME_KEY = 229;
/** Pixels to keep between a text box and the on-screen keyboard. */
const MARGIN = 24;

/** The places whose `code` does not hold their name. @type {Record<string, string>} */
const SIGNS = {
    Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
    Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
};

/**
 * The key's name on a US keyboard: "KeyW" is "W", "ArrowUp" is "Up", and "ShiftLeft" is "Shift".
 * @param {KeyboardEvent} event
 */
const placeOf = ({ code = "" }) => SIGNS[code] ?? code.replace(/^(?:Key|Digit|Numpad|Arrow)|^(Shift|Control|Alt).+/, "$1");

/** @param {KeyboardEvent} event */
function nameOf(event) {
    // If the key's own character is shifted or not Latin, its place on the keyboard names it.
    const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
    const key = place && !/^[a-z]$/i.test(event.key) ? place : event.key;
    return (event.ctrlKey || event.metaKey ? "ctrl+" : "") + (event.altKey ? "alt+" : "") +
        (event.shiftKey ? "shift+" : "") + key.toLowerCase().replace(/^arrow/, "").replace(" ", "space");
}

/**
 * Text is typed into an invisible field, so that input methods, pasting and a phone's keyboard all
 * work. The field always holds one space, which gives a phone's Backspace something to delete.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLInputElement} field
 * @param {import("./page.js").Send} send
 */
export function watchKeyboard(canvas, field, send) {
    let composing = false;
    let controlFocused = false;
    let caret = { x: 0, y: 0, height: 0 };

    function takeText() {
        // Many countries' keypads have a comma and no point.
        const text = field.inputMode === "decimal" ? field.value.replace(",", ".") : field.value;
        field.value = " ";
        if (text === "")
            send({ kind: "key", text: "backspace" });
        else
            send({ kind: "composing" }, ...(text.replace(/^ /, "").match(PIECES) ?? []).map((piece) => ({ kind: "typed", text: piece })));
    }

    /** Puts the field at the caret, and slides the game up if the on-screen keyboard would hide it. */
    function placeField() {
        const bottom = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
        const keyboard = canvas.offsetHeight - bottom;
        const slide = field.hidden ? 0 : Math.max(Math.min(caret.y + caret.height + MARGIN - bottom, keyboard), 0);
        canvas.style.top = `${-slide}px`;
        Object.assign(field.style, { left: `${caret.x}px`, top: `${caret.y - slide}px`, height: `${caret.height}px` });
    }

    addEventListener("keydown", (event) => {
        // Safari sends the Enter that confirms a word after the composition has ended.
        if (event.isComposing || event.keyCode === IME_KEY || !element("cover").hidden)
            return;
        const name = nameOf(event);
        if (BROWSER_KEYS.test(name) || (name === "f11" && !document.fullscreenEnabled))
            return;
        const typed = !field.hidden && [...event.key].length === 1 && !name.startsWith("ctrl+");
        if (!event.repeat || !NO_REPEAT.test(name))
            send({ kind: "key", text: name, button: placeOf(event) });
        if (event.key === "Tab" && !controlFocused)
            canvas.focus(); // Tab has passed the last control, so the browser moves on from here
        else if (!typed && GAME_KEYS.test(name))
            event.preventDefault();
    });
    addEventListener("keyup", (event) => send({ kind: "release", button: placeOf(event) }));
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
    // A phone shows its keyboard only if the focus comes as the finger lifts.
    addEventListener("pointerup", (event) => {
        if (!field.hidden && event.pointerType !== "mouse") {
            field.blur();
            field.focus();
        }
    });
    visualViewport?.addEventListener("resize", placeField);
    visualViewport?.addEventListener("scroll", placeField);

    return {
        /**
         * Takes the keyboard's part of ph_window_options.
         * @type {(focused: number, typing: number, numeric: number, x: number, y: number, height: number) => void}
         */
        set(focused, typing, numeric, x, y, height) {
            controlFocused = Boolean(focused);
            if (!typing && field.hidden)
                return;
            const begins = field.hidden;
            caret = { x, y, height };
            field.inputMode = numeric ? "decimal" : "text";
            field.hidden = !typing;
            placeField();
            if (begins) {
                field.value = " ";
                field.focus();
            }
        },
    };
}
