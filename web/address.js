// Keeps the address bar and the browser's history in step with the screen.

/** These are for the visit and not for a screen, so they stay in the address. */
const VISIT_OPTIONS = /^(lang|quality|mute)(=|$)/i;

/** The part of the page's address that the program reads. */
export const currentAddress = () => location.search + location.hash;

/** @param {import("./page.js").Send} send */
export function watchAddress(send) {
    const options = location.search.slice(1).split("&").filter((pair) => VISIT_OPTIONS.test(pair));
    /** @type {string | undefined} the address of the screen */
    let shown;
    /** The browser has moved by itself, so its entry in the history is there already. */
    let arrived = true;

    addEventListener("popstate", () => {
        arrived = true;
        send({ kind: "navigate", text: currentAddress() });
    });

    /** @param {string} address */
    function inFull(address) {
        const [query, fragment] = address.split("#");
        const pairs = [query.slice(1), ...options].filter(Boolean).join("&");
        return location.pathname + (pairs && `?${pairs}`) + (fragment ? `#${fragment}` : "");
    }

    /** @param {string} address */
    return (address) => {
        if (address === shown && !arrived)
            return;
        const wanted = inFull(address);
        // If the screen has stayed, to ask the player first, the step back is undone.
        const stayed = address === shown && wanted !== location.pathname + currentAddress();
        try {
            history[arrived && !stayed ? "replaceState" : "pushState"](null, "", wanted);
        } catch (error) {
            console.info(error); // Safari limits how often, and a sandboxed frame forbids it
        }
        shown = address;
        arrived = false;
    };
}
