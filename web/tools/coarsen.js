// node coarsen.js IN.otf OUT.otf
//
// Rounds the outlines of a font's full-width characters to a coarser grid, which takes a fifth off
// their packed size. The font must be cut as playhouse_cut_font does: CFF, with no hints and no
// subroutines. Adobe's technical notes 5176 and 5177 describe the format.
import { readFileSync, writeFileSync } from "node:fs";

/** In thousandths of an em. No point moves by more than half of it. */
const GRID = 5;
const EM = 1000;
const [CHARSTRINGS_KEY, LONG_NUMBER, SHORT_NUMBER, ENDCHAR] = [17, 29, 28, 14];

/**
 * The axis of each of an operator's operands, or undefined for an operator that is not known here.
 * @param {number} operator
 * @param {number} count
 */
function axesOf(operator, count) {
    const cycle = (/** @type {string} */ axes, length = count) => axes.repeat(count).slice(0, length);
    const odd = count % 4;
    /** Curves that start along one axis and end along the other; the last may end aslant. */
    const turning = (/** @type {string} */ axes) => {
        const whole = cycle(axes, count - odd);
        return whole + (whole.endsWith("y") ? "x" : "y").repeat(odd);
    };
    /** @type {Record<number, string>} a leading "-" is the glyph's width */
    const table = {
        4: "-y".slice(-count), 22: "-x".slice(-count), 21: "-xy".slice(-count), [ENDCHAR]: cycle("-"),
        5: cycle("xy"), 6: cycle("xy"), 7: cycle("yx"), 8: cycle("xy"), 24: cycle("xy"), 25: cycle("xy"),
        26: "x".repeat(odd) + cycle("yxyy", count - odd), 27: "y".repeat(odd) + cycle("xxyx", count - odd),
        30: turning("yxyxxxyy"), 31: turning("xxyyyxyx"),
    };
    return /** @type {string | undefined} */ (table[operator]);
}

/** @param {number} value */
function encode(value) {
    const beyond = Math.abs(value) - 108;
    if (beyond < 0)
        return [value + 139];
    return beyond < 1024 ? [(value > 0 ? 247 : 251) + (beyond >> 8), beyond & 255] : [SHORT_NUMBER, value >> 8 & 255, value & 255];
}

/** @param {Buffer} glyph */
function coarsen(glyph) {
    /** @type {Record<string, number>} where the pen truly is; rounding steps instead would drift */
    const pen = { x: 0, y: 0 };
    const snap = (/** @type {number} */ place) => Math.round(place / GRID) * GRID;
    const out = [];
    let operands = [];
    for (let at = 0; at < glyph.length;) {
        const byte = glyph[at++];
        if (byte === SHORT_NUMBER) {
            operands.push(glyph.readInt16BE((at += 2) - 2));
        } else if (byte >= 32 && byte < 247) {
            operands.push(byte - 139);
        } else if (byte >= 247 && byte < 255) {
            operands.push((((byte - 247) & 3) * 256 + glyph[at++] + 108) * (byte < 251 ? 1 : -1));
        } else {
            const axes = axesOf(byte, operands.length);
            if (axes === undefined)
                return glyph;
            for (const [i, step] of operands.entries())
                out.push(...encode(axes[i] === "-" ? step : -snap(pen[axes[i]]) + snap(pen[axes[i]] += step)));
            out.push(byte);
            operands = [];
        }
    }
    return Buffer.from(out);
}

/**
 * @param {Buffer} cff
 * @param {number} at
 */
function readIndex(cff, at) {
    const [count, width] = [cff.readUInt16BE(at), cff[at + 2]];
    const place = (/** @type {number} */ i) => at + 2 + (count + 1) * width + cff.readUIntBE(at + 3 + i * width, width);
    return { items: Array.from({ length: count }, (_, i) => cff.subarray(place(i), place(i + 1))), end: place(count) };
}

/** @param {Buffer[]} items */
function writeIndex(items) {
    const head = Buffer.alloc(3 + 3 * (items.length + 1));
    head.writeUInt16BE(items.length);
    head[2] = 3;
    for (let i = 0, place = 1; i <= items.length; place += items[i++]?.length)
        head.writeUIntBE(place, 3 + 3 * i, 3);
    return Buffer.concat([head, ...items]);
}

const font = readFileSync(process.argv[2]);
const entryOf = (/** @type {string} */ tag) => font.indexOf(tag, 12, "latin1");
const tableOf = (/** @type {string} */ tag) => font.subarray(font.readUInt32BE(entryOf(tag) + 8));
const cff = tableOf("CFF ");
const [top] = readIndex(cff, readIndex(cff, cff[2]).end).items;
const pointer = top.findIndex((byte, i) => byte === LONG_NUMBER && top[i + 5] === CHARSTRINGS_KEY) + 1;
const start = top.readUInt32BE(pointer);
const { items, end } = readIndex(cff, start);
const lastMetric = tableOf("hhea").readUInt16BE(34) - 1;
const isFullWidth = (/** @type {number} */ glyph) => tableOf("hmtx").readUInt16BE(4 * Math.min(glyph, lastMetric)) === EM;
const outlines = writeIndex(items.map((glyph, i) => isFullWidth(i) ? coarsen(glyph) : glyph));

// The new outlines go at the end, so nothing else moves. The zeros left behind pack to nothing.
cff.fill(0, start, end);
top.writeUInt32BE(cff.length, pointer);
font.writeUInt32BE(cff.length + outlines.length, entryOf("CFF ") + 12);
writeFileSync(process.argv[3], Buffer.concat([font, outlines]));
