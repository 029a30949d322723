// Unpacks what `xz --format=lzma` writes, which no browser can do for itself.

/** Where each kind of probability begins in the table. */
const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_LONG, SLOT, LOW_BITS, LENGTH, REPEAT_LENGTH, LITERAL] =
    [0, 16, 32, 80, 96, 352, 512, 1024, 1536];
const ALIGN = LOW_BITS + 128;
export const SIZE_AT = 5;
const HEADER = 13;

/** @param {Uint8Array} packed made with lp=0 and pb=0, and with its size in the header */
export function unpackLzma(packed) {
    const head = new DataView(packed.buffer, packed.byteOffset);
    if (packed[0] > 4 || head.getUint32(SIZE_AT + 4) !== 0)
        throw new Error("the download is not the game");
    const size = head.getUint32(SIZE_AT, true);
    const contextBits = packed[0];
    const odds = new Uint16Array(LITERAL + (0x300 << contextBits)).fill(1024);
    const out = new Uint8Array(size);
    // The range coder: the next byte, the range and the code within it.
    const coder = Uint32Array.of(HEADER + 5, 0xFFFFFFFF, head.getUint32(HEADER + 1));

    /** @param {number} bound the part of the range that stands for 0 */
    function split(bound, rest = coder[1] - bound) {
        const one = coder[2] >= bound;
        coder[1] = one ? rest : bound;
        coder[2] -= one ? bound : 0;
        if (coder[1] < 1 << 24) {
            coder[1] <<= 8;
            coder[2] = coder[2] << 8 | packed[coder[0]++];
        }
        return Number(one);
    }

    /** @param {number} at */
    function bit(at) {
        const one = split((coder[1] >>> 11) * odds[at]);
        odds[at] += one ? -(odds[at] >> 5) : 2048 - odds[at] >> 5;
        return one;
    }

    /** @type {(at: number, bits: number, lowFirst?: boolean) => number} */
    function tree(at, bits, lowFirst = false) {
        let node = 1;
        let reversed = 0;
        for (let i = 0; i < bits; i++) {
            node = node << 1 | bit(at + node);
            reversed |= (node & 1) << i;
        }
        return lowFirst ? reversed : node - (1 << bits);
    }

    /** @param {number} at */
    function readLength(at) {
        if (!bit(at))
            return 2 + tree(at + 8, 3);
        return bit(at + 1) ? 18 + tree(at + 256, 8) : 10 + tree(at + 16, 3);
    }

    /** @param {number} length */
    function readDistance(length) {
        const slot = tree(SLOT + 64 * Math.min(length - 2, 3), 6);
        if (slot < 4)
            return slot;
        const bits = (slot >> 1) - 1;
        let distance = 2 | slot & 1;
        if (slot < 14)
            return (distance << bits) + tree(LOW_BITS + (distance << bits) - slot, bits, true);
        for (let i = 4; i < bits; i++)
            distance = 2 * distance + split(coder[1] >>> 1, coder[1] >>> 1);
        return 16 * distance + tree(ALIGN, 4, true);
    }

    /** @type {(previous: number, expected: number) => number} `expected` is -1 unless a match came last */
    function readLiteral(previous, expected) {
        const at = LITERAL + 0x300 * (previous >> 8 - contextBits);
        let node = 1;
        for (let shift = 7; shift >= 0; shift--) {
            const guess = expected >> shift & 1;
            node = node << 1 | bit(at + (expected < 0 ? 0 : 1 + guess << 8) + node);
            expected = (node & 1) === guess ? expected : -1;
        }
        return node;
    }

    const recent = [0, 0, 0, 0]; // distances, less one
    for (let at = 0, state = 0; at < size;) {
        const afterLiteral = state < 7;
        if (!bit(IS_MATCH + state)) {
            out[at] = readLiteral(at ? out[at - 1] : 0, afterLiteral ? -1 : out[at - recent[0] - 1]);
            at++;
            state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
            continue;
        }
        let length;
        if (bit(IS_REPEAT + state)) {
            let age = 0;
            while (age < 3 && bit(IS_OLDER + 16 * age + state))
                age++;
            const long = age > 0 || bit(IS_LONG + state);
            const distance = recent[age];
            recent.copyWithin(1, 0, age)[0] = distance;
            length = long ? readLength(REPEAT_LENGTH) : 1;
            state = afterLiteral ? (long ? 8 : 9) : 11;
        } else {
            length = readLength(LENGTH);
            recent.copyWithin(1, 0, 3)[0] = readDistance(length);
            state = afterLiteral ? 7 : 10;
        }
        if (recent[0] >= at)
            throw new Error("the download is damaged");
        for (const end = Math.min(at + length, size); at < end; at++)
            out[at] = out[at - recent[0] - 1];
    }
    if (coder[0] > packed.length)
        throw new Error("the download is damaged");
    return out;
}
