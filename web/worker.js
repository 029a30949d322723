// The service worker, sw.js. It keeps one whole version of the site, so the game needs no network.
//
// A new version is stored only when all its files have arrived and are the right ones. index.html
// names the other files with its own stamp, so a page never mixes two versions.

/** Both are written in by the build. Each file has its SHA-256, but for index.html. */
const STAMP = "@STAMP@";
const FILES = /** @type {Record<string, string>} */ (JSON.parse("@FILES@"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites on this host have caches too. */
const PREFIX = `${scope} version `;
const EXTRAS = `${scope} extras`;

/** @param {string} name */
async function download(name) {
    const response = await fetch(name, { cache: "no-cache" });
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    // Some hosts add their own lines to a page, so index.html is known by its stamp.
    const isRight = FILES[name]
        ? FILES[name] === [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("")
        : new RegExp(`${STAMP}[^]*</html>`).test(new TextDecoder().decode(bytes));
    if (!isRight)
        throw new Error(`${name} is not of version ${STAMP}`);
    return { name, response: new Response(bytes, { headers: response.headers }) };
}

async function install() {
    const files = await Promise.all(Object.keys(FILES).map(download));
    await caches.delete(PREFIX + STAMP); // so that it is listed last, even if it was here before
    const cache = await caches.open(PREFIX + STAMP);
    await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
    await worker.skipWaiting();
}

/** The version before this one stays, for a tab that is still loading it. */
async function activate() {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + STAMP);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
}

/** @type {(name: string, request: Request) => Promise<Response>} */
async function storedFirst(name, request) {
    const stored = await caches.match(name, { cacheName: PREFIX + STAMP })
        .then((found) => found ?? caches.match(request)).catch(console.warn);
    return stored ?? fetch(request);
}

/** @param {Request} request */
async function networkFirst(request) {
    const cache = await caches.open(EXTRAS);
    const response = await fetch(request).catch(() => undefined);
    if (response?.ok)
        await cache.put(request, response.clone()).catch(console.warn);
    return response?.ok ? response : await cache.match(request) ?? response ?? offline(request);
}

/**
 * An installed game has no Back button, so the browser's own error page would be a dead end.
 * @param {Request} request
 */
function offline(request) {
    const page = `<!doctype html><meta name="viewport" content="width=device-width"><title>Offline</title>
<body style="padding:30vh 1em 0;background:#1b2638;color:#f7f3e8;font:17px/2 system-ui;text-align:center">
This page needs a connection.<br>此页面需要网络连接。<br><a href="${scope}" style="color:#ffc54d">Back to the game 返回游戏</a>`;
    return request.mode === "navigate"
        ? new Response(page, { status: 503, headers: { "content-type": "text/html; charset=utf-8" } })
        : Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope))
        return;
    const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
    if (name in FILES)
        event.respondWith(storedFirst(name, request));
    else if (/^game\.(js|wasm)$/.test(name))
        event.respondWith(storedFirst(request.url, request));
    else if (/^(extra|examples)\/[^/]*$/.test(name))
        event.respondWith(networkFirst(request));
    else if (name.startsWith("examples/") && request.mode === "navigate")
        event.respondWith(fetch(request).catch(() => offline(request)));
});
