// Draws Chinese characters with the device's own font, so that the page does not have to download one.

const FAMILIES = '"Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Microsoft YaHei", sans-serif';
const ONE = 0x4E00; // 一, a single stroke across the middle

export function createGlyphs() {
    const canvas = document.createElement("canvas");
    canvas.lang = "zh-CN";
    const context = canvas.getContext("2d", { willReadFrequently: true });

    /**
     * Gives the coverage of each pixel of a square. The pen is at (x, y) in it.
     * @type {(character: number, size: number, side: number, x: number, y: number) => Uint8ClampedArray}
     */
    function draw(character, size, side, x, y) {
        if (!context)
            return new Uint8ClampedArray(side * side);
        if (canvas.height < side || canvas.width < side)
            canvas.width = canvas.height = side;
        context.clearRect(0, 0, side, side);
        context.font = `bold ${size}px ${FAMILIES}`;
        context.fillText(String.fromCodePoint(character), x, y);
        return context.getImageData(0, 0, side, side).data.filter((_, i) => i % 4 === 3);
    }

    // A device with no such font draws a box, and a browser that hides its canvas gives noise.
    const one = draw(ONE, 20, 20, 0, 18);
    return { draw, work: one.some((cover) => cover > 128) && one.slice(0, 6 * 20).every((cover) => cover < 8) };
}
