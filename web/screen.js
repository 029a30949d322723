// The canvas: its size, its WebGL context, full screen and the cursor.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./input.js").Send} send
 * @param {(lost: boolean) => void} onContext
 */
export function createScreen(canvas, send, onContext) {
    let size = { width: 1, height: 1 };
    let stale = true;
    let contexts = 0;
    let lost = false;

    function touch() {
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
        touch();
    });
    document.addEventListener("fullscreenchange", () => {
        if (!document.fullscreenElement)
            send({ kind: "windowed" });
    });
    document.addEventListener("visibilitychange", touch);
    addEventListener("resize", touch);
    fit();

    return {
        fit,
        touch,

        /** The numbers of a ph_window_state. */
        measure() {
            const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
            return [size.width, size.height, gl.drawingBufferWidth, gl.drawingBufferHeight,
                Number(!document.hidden && !gl.isContextLost()), Number(stale), lost ? -1 : contexts];
        },

        present() {
            stale = false;
        },

        /** @param {string} title */
        setTitle(title) {
            if (document.title !== title)
                document.title = title;
        },

        /** @param {string} name */
        setCursor(name) {
            canvas.style.cursor = name;
        },

        /** @param {boolean} wanted */
        async setFullscreen(wanted) {
            try {
                await Promise.resolve(); // so that a refusal cannot call back into the program mid-turn
                if (wanted)
                    await document.documentElement.requestFullscreen();
                else if (document.fullscreenElement)
                    await document.exitFullscreen();
            } catch {
                send({ kind: "windowed" });
            }
        },
    };
}
