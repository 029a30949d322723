// Starts the service worker (worker.js), and takes up a new version of the site.

/** The program may change the address once it runs. */
const firstAddress = location.href;
let touched = false;
for (const kind of ["pointerdown", "keydown", "drop", "paste"])
    addEventListener(kind, () => touched = true, true);

/** A gamepad sends none of those events, so the game is asked too. */
const isUnused = () => !touched && ["menu", "ready", undefined].includes(Reflect.get(window, "playhouse")?.state().phase);

/** The worker keeps only what passes through it, and the font may have come before it started. */
function fetchExtrasAgain() {
    const observer = new PerformanceObserver((list) => {
        const font = list.getEntries().find(({ name }) => name.endsWith("/extra/font.otf"));
        if (font) {
            observer.disconnect();
            fetch(font.name).catch(console.warn);
        }
    });
    observer.observe({ type: "resource", buffered: true });
}

/** It fails in some frames and private windows, and without HTTPS. The game then needs the network. */
export async function keepOffline() {
    const workers = navigator.serviceWorker;
    // An example's first visit belongs to the worker of the site around it.
    const isOwn = () => workers.controller?.scriptURL === new URL("sw.js", firstAddress).href;
    const wasStored = isOwn();
    workers.addEventListener("controllerchange", () => {
        if (!wasStored && isOwn()) {
            fetchExtrasAgain();
        } else if (isOwn() && isUnused()) { // otherwise the new version waits for the next start
            history.replaceState(null, "", firstAddress);
            location.reload();
        }
    });
    const registration = await workers.register("sw.js");
    const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
    // An installed game may stay open for weeks.
    addEventListener("visibilitychange", lookForUpdate);
    if (wasStored)
        lookForUpdate();
}
