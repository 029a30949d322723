// Files that the player opens, drops or downloads.

/** More than any file that the program accepts, so it still refuses a huge file with its own message. */
const MAX_BYTES = 276 << 20;
const MAX_PASTED = 4 << 20;

/**
 * @param {import("program").Files} files
 * @param {import("./page.js").Send} send
 */
export function createFiles(files, send) {
    const picker = document.createElement("input");
    picker.type = "file";
    picker.multiple = true;

    /** @param {File} file */
    async function open(file) {
        const name = [...file.name.replaceAll("/", "_")].slice(-60).join("");
        try {
            files.writeFile(name, new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer()));
        } catch {
            // For example, a folder. The program finds no such file, and says so.
        }
        send({ kind: "file", text: name });
    }

    /** @param {{files: FileList | null, getData?: (type: string) => string} | null} given */
    async function take(given) {
        const text = given?.getData?.("text");
        if (text)
            send({ kind: "paste", text: text.slice(0, MAX_PASTED) });
        for (const file of Array.from(given?.files ?? []))
            await open(file);
    }

    addEventListener("paste", (event) => event.target instanceof HTMLInputElement || take(event.clipboardData));
    picker.addEventListener("change", async () => {
        await take(picker);
        picker.value = ""; // or the same file could not be picked twice
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        take(event.dataTransfer);
    });

    /** @type {(name: string, content: BlobPart) => void} */
    function download(name, content) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }

    return {
        pick: () => picker.click(),
        download,

        /** @param {string} text */
        copy(text) {
            // A browser may refuse, for example in a frame.
            navigator.clipboard?.writeText(text).catch(() => download("copied.txt", text));
            return Boolean(navigator.clipboard);
        },
    };
}
