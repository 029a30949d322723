// The canvas: its size, its WebGL context, full screen and the cursor.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./page.js").Send} send
 * @param {(lost: boolean) => void} onContext
 */
export function createScreen(canvas, send, onContext) {
    let size = { width: 1, height: 1 };
    let stale = true;
    let contexts = 0;
    let lost = false;
    let wantsFullscreen = false;

    function invalidate() {
        stale = true;
        send();
    }

    // Setting the canvas's size clears it, so this is done only just before a frame is drawn.
    function fit() {
        const { width, height } = canvas.getBoundingClientRect();
        size = { width: Math.max(width, 1), height: Math.max(height, 1) };
        const pixels = [size.width, size.height].map((side) => Math.ceil(side * devicePixelRatio - 0.5));
        if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) {
            [canvas.width, canvas.height] = pixels;
            stale = true;
        }
    }

    // A browser allows full screen only just after an input. A refusal is not the player's choice,
    // so the setting stays, and the page asks again at the next click or key.
    function applyFullscreen() {
        if (wantsFullscreen && !document.fullscreenElement)
            document.documentElement.requestFullscreen?.().catch(console.info);
        else if (!wantsFullscreen && document.fullscreenElement)
            document.exitFullscreen().catch(console.info);
    }

    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // asks for it back
        lost = true;
        send({ kind: "blur" });
        onContext(true);
    });
    canvas.addEventListener("webglcontextrestored", () => {
        lost = false;
        contexts++;
        onContext(false);
        send({ kind: "focus" });
        invalidate();
    });
    document.addEventListener("fullscreenchange", () => {
        if (!document.fullscreenElement) {
            wantsFullscreen = false;
            send({ kind: "windowed" });
        }
    });
    addEventListener("pointerup", applyFullscreen);
    addEventListener("keydown", (event) => {
        // The setting is on but the page is not full yet, so F11 must not turn it off.
        if (event.key === "F11" && wantsFullscreen && !document.fullscreenElement) {
            event.preventDefault();
            event.stopImmediatePropagation();
        }
        applyFullscreen();
    }, { capture: true });
    document.addEventListener("visibilitychange", invalidate);
    addEventListener("resize", invalidate);
    fit();

    return {
        fit,
        invalidate,

        /** The numbers of a ph_window_state. */
        measure() {
            const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
            return [size.width, size.height, gl.drawingBufferWidth, gl.drawingBufferHeight,
                Number(!document.hidden && !gl.isContextLost()), Number(stale), lost ? -1 : contexts];
        },

        present() {
            stale = false;
        },

        /** @type {(title: string, cursor: string) => void} */
        set(title, cursor) {
            if (document.title !== title)
                document.title = title;
            canvas.style.cursor = cursor;
        },

        /** @param {boolean} wanted */
        setFullscreen(wanted) {
            wantsFullscreen = wanted;
            applyFullscreen();
        },
    };
}
