// Files in IndexedDB, which is large but answers later. If a request fails, its callback is not called.

/** @param {string} name */
export function openArchive(name) {
    /** @type {Promise<IDBDatabase>} */
    const database = new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = () => reject(opening.error);
    });
    database.catch(console.warn);

    /** @type {(mode: IDBTransactionMode, use: (files: IDBObjectStore) => void) => void} */
    function transact(mode, use) {
        database.then((opened) => use(opened.transaction("files", mode, { durability: "strict" }).objectStore("files")))
            .catch(console.warn);
    }

    return {
        /** @type {(only: string | undefined, onFile: (path: string, text: string) => void) => void} */
        read: (only, onFile) => transact("readonly", (files) => {
            const reading = files.getAll(only);
            reading.onsuccess = () => reading.result.forEach(({ path, text }) => onFile(path, text));
        }),

        /** @type {(path: string, text: string, onSaved: () => void) => void} */
        write: (path, text, onSaved) => transact("readwrite", (files) => {
            files.put({ path, text });
            files.transaction.oncomplete = onSaved;
        }),

        /** @param {string} path */
        remove: (path) => transact("readwrite", (files) => files.delete(path)),
    };
}
