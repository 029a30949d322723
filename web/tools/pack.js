// node pack.js IN.wasm OUT
//
// Packs the program a fifth smaller than gzip would; the page unpacks it.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { SIZE_AT } from "../lzma.js";
import { toPiles } from "../piles.js";

const input = toPiles(readFileSync(process.argv[2]));
const packed = execFileSync("xz", ["--format=lzma", "--lzma1=preset=6e,lc=2,lp=0,pb=0"], { input, maxBuffer: Infinity });
packed.writeBigUInt64LE(BigInt(input.length), SIZE_AT); // xz leaves it unknown
writeFileSync(process.argv[3], packed);
