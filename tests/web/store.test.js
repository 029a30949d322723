// web/store.js alone: two tabs with files in memory, over one localStorage.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { createStore } from "../../web/store.js";

const [SAVED, FULL] = [0, 1];
const LOG = "/data/history/000002.log";
const HEADER = "playhouse-history 2\n";
let writesLeft;

beforeEach((t) => {
    writesLeft = Infinity;
    t.mock.method(console, "warn", () => {}); // there is no IndexedDB here
    const localStorage = Object.create({
        getItem: (key) => Object.hasOwn(localStorage, key) ? localStorage[key] : null,
        removeItem: (key) => delete localStorage[key],
        setItem(key, text) {
            if (writesLeft-- <= 0)
                throw new DOMException("full", "QuotaExceededError");
            localStorage[key] = text;
        },
    });
    Object.assign(globalThis, { localStorage, addEventListener() {} });
    globalThis.navigator ??= {};
});

function openTab() {
    const files = new Map();
    const store = createStore({
        mkdirTree() {},
        analyzePath: (path) => ({ exists: files.has(path) }),
        stat: (path) => files.get(path),
        utime: (path, time) => files.get(path).mtime = new Date(time),
        readFile: (path) => files.get(path).bytes,
        writeFile: (path, bytes) => files.set(path, { bytes }),
        unlink: (path) => files.delete(path),
        rename: (from, to) => files.set(to, files.get(from)).delete(from),
    });
    assert.equal(store.open("/data"), SAVED);
    return {
        ...store,
        read: (path) => files.has(path) ? Buffer.from(files.get(path).bytes).toString() : undefined,
        seconds: (path) => Math.floor(files.get(path).mtime / 1000),
        write(path, text) {
            files.set(`${path}.42.part`, { bytes: Buffer.from(text), mtime: new Date() });
            return store.replace(`${path}.42.part`, path);
        },
    };
}

test("a log of format 1 loads in order, even with equal times and seeds", () => {
    Object.assign(localStorage, {
        "/data/history/000001.log|000002.a1": "5\t7\tsecond\n",
        "/data/history/000001.log": "playhouse-history 1\n",
        "/data/history/000001.log|000001.z9": "5\t7\tfirst\n",
    });
    assert.equal(openTab().read("/data/history/000001.log"), "playhouse-history 1\n5\t7\tfirst\n5\t7\tsecond\n");
});

test("a refresh brings in changes and removals, and a changed file has a new time", () => {
    const [one, two] = [openTab(), openTab()];
    const path = "/data/modes/a|龙.ini";
    const times = new Set();
    for (const text of ["one", "two", "龙"]) {
        one.write(path, text);
        two.refresh();
        assert.equal(two.read(path), text);
        times.add(two.seconds(path));
    }
    assert.equal(times.size, 3);
    one.remove(path);
    two.refresh();
    assert.equal(two.read(path), undefined);
});

test("tabs that add, rewrite and drop lines of a log never undo each other, though storage fills", () => {
    for (let seed = 1; seed <= 50; seed++) {
        let state = seed * 7919;
        const random = (limit) => (state = state * 48271 % 2147483647) % limit;
        Object.keys(localStorage).forEach(localStorage.removeItem);
        const tabs = [openTab(), openTab()];
        const expected = new Map();
        for (let step = 0; step < 40; step++) {
            const who = random(2);
            const tab = tabs[who];
            if (random(3) === 0)
                tab.refresh();
            const id = `${100 - random(6)}\t${who}\t`;
            const line = random(5) ? `${id}${step}\n` : "";
            const write = () => {
                const text = tab.read(LOG) ?? HEADER;
                const old = text.match(/.*\n/g).find((other) => other.startsWith(id));
                return tab.write(LOG, old ? text.replace(old, line) : text + line);
            };
            writesLeft = random(4);
            const result = write();
            writesLeft = Infinity;
            assert.equal(result === FULL ? write() : result, SAVED);
            expected.set(id, line);
            const [header, ...lines] = openTab().read(LOG).match(/.*\n/g);
            assert.deepEqual([header, lines.sort()], [HEADER, [...expected.values()].filter(Boolean).sort()], `seed ${seed}`);
        }
    }
});
