// Saves the player's data in the browser. The program uses files in memory, and this keeps its data
// folder the same as localStorage. localStorage answers at once, so the program knows if a save failed.
//
// A file is one item, and its path is the key. A .log file is split, so that two tabs can add a line
// at the same moment: its first line is the item PATH, and each other line is PATH|NUMBER.TIME.ID.
// TIME and ID are the line's first two fields, which never change. NUMBER keeps the lines in order.
//
// localStorage is small, so the replays of finished runs move from there to IndexedDB (archive.js).
import { openArchive } from "./archive.js";

/** The results that web.c expects. */
const [SAVED, FULL, REFUSED] = [0, 1, 2];
/** Characters that a replay must leave free for results and settings. */
const HEADROOM = 256 << 10;
const WARNED = "told that data may be deleted";

/**
 * One character for each byte, so that any file comes back as it was.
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
        return SAVED;
    } catch (error) {
        return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
    }
}

/** @param {string} key */
const pathOf = (key) => key.replace(/\.log\|\d{6}\.[^/]*$/, ".log");
/** @param {string} path */
const keysOf = (path) => Object.keys(localStorage).filter((key) => pathOf(key) === path);
/** @param {string} text */
const linesOf = (text) => text.match(/[^\n]*\n/g) ?? [];
/** @param {string} line */
const idOf = (line) => line.split("\t", 2).join(".");
/**
 * An unfinished puzzle is a replay too, but it is needed at once, and IndexedDB is slow to open.
 * @param {string} path
 */
const isFinishedRun = (path) => /\/replays\/[^/]*\.replay$/.test(path);

/**
 * Stores only the lines that this tab changed, since another tab may have changed the others.
 * @type {(path: string, before: string, after: string) => void}
 */
function saveLog(path, before, after) {
    const keys = new Map(keysOf(path).map((key) => [idOf(localStorage.getItem(key) ?? ""), key]));
    const unchanged = new Set(linesOf(before));
    const dropped = new Set(linesOf(before).slice(1).map(idOf));
    for (const [number, line] of linesOf(after).entries()) {
        const id = idOf(line);
        const newKey = number ? `${path}|${String(number).padStart(6, "0")}.${id}` : path;
        dropped.delete(id);
        if (!unchanged.has(line))
            localStorage.setItem(keys.get(id) ?? newKey, line);
    }
    dropped.forEach((id) => localStorage.removeItem(keys.get(id) ?? ""));
}

/** @type {(path: string, text: string) => void} */
function saveReplay(path, text) {
    localStorage.setItem(`room for ${path}`, "-".repeat(text.length + HEADROOM));
    localStorage.removeItem(`room for ${path}`);
    localStorage.setItem(path, text);
}

/** @param {import("program").Files} files */
export function createStore(files) {
    let folder = "";
    /** @type {ReturnType<typeof openArchive>} */
    let archive;
    /** @type {Map<string, string>} what localStorage had for each path when this tab last looked */
    let seen = new Map();
    let askedToPersist = false;
    let mayBeDeleted = false;

    /** @param {string} path */
    const exists = (path) => files.analyzePath(path).exists;

    /** @type {(path: string, text: string) => void} */
    function writeFile(path, text) {
        // The program finds changes by a file's time, which it gets in whole seconds.
        const time = Math.max(Date.now(), exists(path) ? files.stat(path).mtime.getTime() + 1000 : 0);
        files.mkdirTree(path.replace(/[^/]*$/, ""));
        files.writeFile(path, toBytes(text));
        files.utime(path, time, time);
    }

    /** Brings in what other tabs have written and removed. */
    function refresh() {
        /** @type {Map<string, string>} */
        const stored = new Map();
        for (const key of Object.keys(localStorage).filter((name) => name.startsWith(folder)).sort())
            stored.set(pathOf(key), (stored.get(pathOf(key)) ?? "") + localStorage.getItem(key));
        for (const [path, text] of stored) {
            if (text !== seen.get(path))
                writeFile(path, text);
        }
        for (const path of seen.keys()) {
            if (!stored.has(path) && !isFinishedRun(path) && exists(path))
                files.unlink(path);
        }
        seen = stored;
    }

    /** @param {string} [only] one path, or else all of them */
    function loadReplays(only) {
        archive.read(only, (path, text) => {
            if (localStorage.getItem(path) === null) // a copy that is still there is newer
                writeFile(path, text);
        });
    }

    /**
     * A replay leaves localStorage only when the archive has that same version of it.
     * @type {(path: string, text: string) => void}
     */
    function archiveReplay(path, text) {
        archive.write(path, text, () => localStorage.getItem(path) === text && localStorage.removeItem(path));
    }

    function loadAll() {
        refresh();
        loadReplays();
        seen.forEach((text, path) => isFinishedRun(path) && archiveReplay(path, text));
    }

    /** @param {string} path */
    function remove(path) {
        keysOf(path).forEach((key) => localStorage.removeItem(key));
        seen.delete(path);
        if (isFinishedRun(path))
            archive.remove(path);
    }

    /** @type {(from: string, to: string) => void} */
    function replace(from, to) {
        const text = toText(files.readFile(from));
        if (to.endsWith(".log"))
            saveLog(to, seen.get(to) ?? "", text);
        else if (isFinishedRun(to))
            saveReplay(to, text);
        else
            localStorage.setItem(to, text);
        files.rename(from, to);
        seen.set(to, text);
        if (seen.has(from))
            remove(from);
        if (isFinishedRun(to))
            archiveReplay(to, text);
        // Firefox asks the player about this, so it waits until there is something to keep.
        if (!askedToPersist)
            Promise.resolve(navigator.storage?.persist?.()).catch(console.warn).then((kept) => mayBeDeleted = !kept);
        askedToPersist = true;
    }

    return {
        /** @param {string} path the data folder */
        open(path) {
            folder = `${path}/`;
            archive = openArchive(folder);
            addEventListener("storage", ({ key, newValue }) => {
                if (key === null || key.startsWith(folder))
                    attempt(refresh);
                if (key?.startsWith(folder) && isFinishedRun(key) && newValue === null)
                    loadReplays(key);
            });
            // A page that comes back from the browser's history has missed those events.
            addEventListener("pageshow", (event) => event.persisted && attempt(loadAll));
            return attempt(loadAll);
        },

        /** True once for each player, if the browser will not promise to keep the data. */
        takeWarning() {
            let warns = false;
            if (mayBeDeleted) {
                mayBeDeleted = false;
                attempt(() => {
                    warns = localStorage.getItem(WARNED) === null;
                    localStorage.setItem(WARNED, "yes");
                });
            }
            return warns;
        },

        refresh: () => attempt(refresh),
        remove: (/** @type {string} */ path) => attempt(() => remove(path)),
        replace: (/** @type {string} */ from, /** @type {string} */ to) => attempt(() => replace(from, to)),
    };
}
