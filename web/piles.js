// WebAssembly packs better with like next to like: operators in one pile, the indexes of locals in
// another, and so on. Any bytes at all come back as they were, however wrongly they are sorted.

const PILES = 10;
const [OPERATORS, LOCALS, BRANCHES, CALLS, INTEGERS, WIDE, FLOATS, ALIGNMENTS, OFFSETS, OUTSIDE] = Array(PILES).keys();

/** For each operator, the piles of its operands. @type {number[][]} */
const operands = Array(256).fill([])
    .fill([BRANCHES], 0x02, 0x05).fill([BRANCHES], 0x0C, 0x0F).fill([CALLS], 0x10, 0x11).fill([LOCALS], 0x20, 0x23)
    .fill([ALIGNMENTS, OFFSETS], 0x28, 0x3F).fill([INTEGERS], 0x41, 0x42).fill([WIDE], 0x42, 0x43)
    .fill(Array(4).fill(FLOATS), 0x43, 0x44).fill(Array(8).fill(FLOATS), 0x44, 0x45);

/**
 * Goes through a module from its first byte to its last.
 * @param {number} size
 * @param {(pile: number) => number} move takes the next byte to or from that pile, and returns it
 */
function walk(size, move) {
    let at = 0;
    const next = (/** @type {number} */ pile) => at++ < size ? move(pile) : 0;
    /** @param {number} pile */
    function number(pile) {
        let value = 0;
        for (let byte = 128, scale = 1; byte > 127; scale *= 128)
            value += ((byte = next(pile)) & 127) * scale;
        return value;
    }
    while (at < 8)
        next(OUTSIDE);
    while (at < size) {
        const isCode = next(OUTSIDE) === 10;
        const length = number(OUTSIDE);
        for (const end = Math.min(at + length, size); at < end;)
            if (isCode)
                operands[next(OPERATORS)].forEach((pile) => pile === FLOATS ? next(pile) : number(pile));
            else
                next(OUTSIDE);
    }
}

/**
 * The size of each pile, and then the piles.
 * @param {Uint8Array} wasm
 */
export function toPiles(wasm) {
    const piles = Array.from({ length: PILES }, () => /** @type {number[]} */ ([]));
    let at = 0;
    walk(wasm.length, (pile) => {
        piles[pile].push(wasm[at]);
        return wasm[at++];
    });
    return Uint8Array.from([[...new Uint8Array(Uint32Array.from(piles, (pile) => pile.length).buffer)], ...piles].flat());
}

/** @param {Uint8Array} piled */
export function fromPiles(piled) {
    let start = 4 * PILES;
    const places = new Uint32Array(piled.buffer, 0, PILES).map((size) => (start += size) - size);
    const wasm = new Uint8Array(piled.length - 4 * PILES);
    let at = 0;
    walk(wasm.length, (pile) => wasm[at++] = piled[places[pile]++]);
    return wasm;
}
