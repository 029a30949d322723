// The player's data. The program reads and writes files in memory; this mirrors its data folder in
// localStorage, which answers at once, so the program knows whether a save was kept.
//
// A file is the item PATH followed by the items PATH|STAMP in order. Each append is an item of its
// own, so two tabs that append at the same moment cannot overwrite each other.

/** The answers that web.c expects. */
const [KEPT, FULL, REFUSED] = [0, 1, 2];

/**
 * One character a byte, so that any file comes back as it was.
 * @param {Uint8Array} bytes
 */
function toText(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192)
        text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return text;
}

/** @param {string} text */
function toBytes(text) {
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++)
        bytes[i] = text.charCodeAt(i);
    return bytes;
}

/** @param {() => void} change */
function attempt(change) {
    try {
        change();
        return KEPT;
    } catch (error) {
        return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
    }
}

/** @param {import("program").Files} files */
export function createStore(files) {
    let folder = "";
    /** @type {Map<string, {keys: string[], length: number}>} what each file in memory was made of */
    const mirrored = new Map();

    /** @param {string} key */
    const pathOf = (key) => key.split("|")[0];

    /** @param {string} [only] a path; otherwise every file */
    function load(only) {
        /** @type {Map<string, string[]>} */
        const found = new Map((only ? [only] : [...mirrored.keys()]).map((path) => [path, []]));
        for (const key of Object.keys(localStorage).sort()) {
            const path = pathOf(key);
            if (only ? path === only : path.startsWith(folder))
                found.get(path)?.push(key) ?? found.set(path, [key]);
        }
        for (const [path, keys] of found) {
            const text = keys.map((key) => localStorage.getItem(key)).join("");
            mirrored.set(path, { keys, length: text.length });
            attempt(() => {
                files.mkdirTree(path.replace(/[^/]*$/, ""));
                if (keys.length > 0)
                    files.writeFile(path, toBytes(text));
                else
                    files.unlink(path);
            });
        }
    }

    /**
     * Drops only the items that this tab has seen.
     * @param {string} path
     * @param {string} [spared]
     */
    function forget(path, spared) {
        for (const key of mirrored.get(path)?.keys ?? [])
            if (key !== spared)
                localStorage.removeItem(key);
        mirrored.delete(path);
    }

    return {
        /** @param {string} path the data folder */
        open(path) {
            folder = `${path}/`;
            addEventListener("storage", ({ key }) => {
                if (key === null || key.startsWith(folder))
                    load(key ? pathOf(key) : undefined);
            });
            // A page that comes back from the browser's history has missed those.
            addEventListener("pageshow", (event) => event.persisted && attempt(load));
            return attempt(load);
        },

        /** @type {(from: string, to: string) => number} */
        replace: (from, to) => attempt(() => {
            if (folder && to.startsWith(folder)) {
                const text = toText(files.readFile(from));
                localStorage.setItem(to, text);
                forget(to, to);
                forget(from);
                mirrored.set(to, { keys: [to], length: text.length });
            }
            files.rename(from, to);
        }),

        /** @param {string} path */
        append: (path) => attempt(() => {
            const { keys, length } = mirrored.get(path) ?? { keys: [], length: 0 };
            const added = toText(files.readFile(path).subarray(length));
            const stamp = Math.max(Date.now(), parseInt(keys.at(-1)?.split("|")[1] ?? "0", 36) + 1);
            const key = `${path}|${stamp.toString(36)}.${Math.random().toString(36).slice(2, 7)}`;
            localStorage.setItem(key, added);
            mirrored.set(path, { keys: [...keys, key], length: length + added.length });
        }),
    };
}
