// The player's data. The program reads and writes files in memory, and this mirrors its data folder
// in localStorage, which answers at once: the program knows whether a save was kept.
//
// A file is the item named by its path. Each later line of a .log is an item PATH|NUMBER.RANDOM, so
// two tabs that add a line at the same moment cannot overwrite each other.
//
// localStorage is small, so the replays of finished runs move on from there to IndexedDB.

/** The answers that web.c expects. */
const [KEPT, FULL, REFUSED] = [0, 1, 2];
/** Characters that a replay must leave free for results and settings. */
const HEADROOM = 256 << 10;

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

/** @param {string} key */
const pathOf = (key) => key.split("|")[0];
/**
 * An unfinished puzzle is a replay too, but is needed at once, and the archive is slow to open.
 * @param {string} path
 */
const isFinishedRun = (path) => /\/replays\/[^/]*\.replay$/.test(path);

/** @param {import("program").Files} files */
export function createStore(files) {
    let folder = "";
    /** @type {IDBDatabase | undefined} */
    let archive;

    /** @type {(path: string, text: string) => void} */
    function remember(path, text) {
        files.mkdirTree(path.replace(/[^/]*$/, ""));
        files.writeFile(path, toBytes(text));
    }

    /** @param {(path: string) => boolean} wanted */
    function load(wanted) {
        /** @type {Map<string, string>} */
        const found = new Map();
        for (const key of Object.keys(localStorage).filter((name) => wanted(pathOf(name))).sort())
            found.set(pathOf(key), (found.get(pathOf(key)) ?? "") + localStorage.getItem(key));
        for (const [path, text] of found)
            remember(path, text);
    }

    const loadAll = () => attempt(() => load((path) => path.startsWith(folder)));

    /** A replay leaves localStorage only once the archive has it. */
    function archiveReplays() {
        for (const path of Object.keys(localStorage)) {
            if (!archive || !path.startsWith(folder) || !isFinishedRun(path))
                continue;
            const writing = archive.transaction("files", "readwrite", { durability: "strict" });
            writing.objectStore("files").put({ path, text: localStorage.getItem(path) });
            writing.oncomplete = () => localStorage.removeItem(path);
        }
    }

    function openArchive() {
        const opening = indexedDB.open(folder);
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
        opening.onsuccess = () => {
            archive = opening.result;
            const reading = archive.transaction("files").objectStore("files").getAll();
            reading.onsuccess = () => reading.result.forEach(({ path, text }) => remember(path, text));
            attempt(archiveReplays);
        };
    }

    /** @type {(path: string, text: string) => void} */
    function keepLog(path, text) {
        const known = files.analyzePath(path).exists ? toText(files.readFile(path)).split("\n").length - 1 : 0;
        /** @type {string[]} */
        const added = [];
        try {
            for (const [number, line] of [...(text.match(/[^\n]*\n/g) ?? []).entries()].slice(known)) {
                const key = number ? `${path}|${String(number).padStart(6, "0")}${Math.random().toString(36).slice(1, 8)}` : path;
                localStorage.setItem(key, line);
                added.push(key);
            }
        } catch (error) {
            // The program will offer all of them again.
            added.filter((key) => key !== path).forEach((key) => localStorage.removeItem(key));
            throw error;
        }
    }

    /** @type {(path: string, text: string) => void} */
    function keepReplay(path, text) {
        localStorage.setItem(`room for ${path}`, "-".repeat(text.length + HEADROOM));
        localStorage.removeItem(`room for ${path}`);
        localStorage.setItem(path, text);
        attempt(archiveReplays);
    }

    return {
        /** @param {string} path the data folder */
        open(path) {
            folder = `${path}/`;
            addEventListener("storage", ({ key }) => key?.startsWith(folder) && load((name) => name === pathOf(key)));
            // A page that comes back from the browser's history has missed those.
            addEventListener("pageshow", (event) => event.persisted && loadAll());
            attempt(openArchive);
            return loadAll();
        },

        /** @type {(path: string) => number} */
        remove: (path) => attempt(() => localStorage.removeItem(path)),

        /** @type {(from: string, to: string) => number} */
        replace: (from, to) => attempt(() => {
            const text = toText(files.readFile(from));
            if (to.endsWith(".log"))
                keepLog(to, text);
            else if (isFinishedRun(to))
                keepReplay(to, text);
            else
                localStorage.setItem(to, text);
            files.rename(from, to);
        }),
    };
}
