/** The C program as Emscripten links it. src/platform/web.c has the functions. */
declare module "program" {
    export interface Files {
        chdir(path: string): void;
        mkdirTree(path: string): void;
        readFile(path: string): Uint8Array;
        writeFile(path: string, bytes: Uint8Array | string): void;
        rename(from: string, to: string): void;
        unlink(path: string): void;
        stat(path: string): { mtime: Date };
        utime(path: string, accessed: number, modified: number): void;
        analyzePath(path: string): { exists: boolean };
    }

    export interface Program {
        FS: Files;
        HEAPF32: Float32Array;
        host: object;
        callMain(words: string[]): number | undefined;
        UTF8ToString(address: number): string;
        _ph_web_update(refresh: boolean): number;
        _ph_web_may_leave(): boolean;
        _ph_web_state(): number;
        _ph_web_verify(): number;
        _ph_web_mix(): number;
    }

    export default function createProgram(settings: {
        instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object;
        printErr(line: string): void;
    }): Promise<Program>;
}
