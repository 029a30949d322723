// Serves the built site from a subfolder, and plays it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = process.env.SITE ?? join(root, "build/web");

const FOLDER = "/some/deep%20folder/";
// Like a plain host, it knows no type for the program.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** `change` may give other bytes for a file, or null to cut the connection. */
export async function serve(change = (name, bytes) => bytes) {
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const file = normalize(pathname.replace(/\/$/, "/index.html").slice(FOLDER.length));
        const bytes = change(file, pathname.startsWith(FOLDER) && await readFile(join(site, file)).catch(() => false));
        if (bytes === null)
            return request.socket.destroy();
        response.writeHead(bytes ? 200 : 404, {
            "content-type": TYPES[extname(file)] ?? "application/octet-stream",
            "access-control-allow-origin": "*",
        });
        response.end(bytes || "");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    server.unref();
    return `http://127.0.0.1:${server.address().port}${FOLDER}`;
}

export function launch(more = []) {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        args: ["--enable-unsafe-swiftshader", "--disable-quic", ...more],
    });
}

/** Runs in the page. Time moves, and frames come, only at `pass`, so a slow machine plays alike. */
export function holdClock() {
    let now = performance.now();
    let waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.wantsFrame = () => waiting.length > 0;
    window.pass = (seconds, frames) => {
        // Any input moves the game's clock on, and costs no frame.
        for (let left = seconds * 1000; left > 0; left -= 500) {
            now += Math.min(left, 500);
            document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel"));
        }
        while (frames-- > 0) {
            now += 1;
            const due = waiting;
            waiting = [];
            due.forEach((callback) => callback(now));
        }
    };
}

export class Player {
    /** Opens the link in a new tab of the context, without waiting for the game. */
    static async visit(context, address, prepare) {
        const player = new Player();
        const page = player.page = await context.newPage();
        player.errors = [];
        player.said = [];
        player.fetched = [];
        page.on("pageerror", (error) => player.errors.push(error.message));
        page.on("request", (request) => player.fetched.push(request.url()));
        page.on("console", (message) => {
            player.said.push(message.text());
            if (/INVALID_|refused a shader/.test(message.text()))
                player.errors.push(message.text());
        });
        await page.addInitScript(holdClock);
        await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
        await prepare?.(page);
        await page.goto(address);
        return player;
    }

    async loaded() {
        await this.page.waitForFunction(() => window.playhouse, null, { polling: 20 });
        await this.wait(0.5);
        return this;
    }

    async reload() {
        await this.page.reload();
        return this.loaded();
    }

    /** Lets time pass and draws a frame; returns the state line of that frame. */
    wait(seconds = 0, frames = 1) {
        return this.page.evaluate(([s, f]) => {
            window.pass(s, f);
            return window.playhouse.state();
        }, [seconds, frames]);
    }

    state() {
        return this.wait(0, 0);
    }

    async until(wanted, step = 0.5) {
        for (let tries = 0; tries < 400; tries++) {
            const state = await this.wait(step);
            if (wanted(state))
                return state;
        }
        return assert.fail(`never came: ${wanted}`);
    }

    /** A click, or a tap where the context has a touch screen. */
    async point([x, y]) {
        this.touches ??= await this.page.evaluate(() => navigator.maxTouchPoints > 0);
        await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }

    /** Drags a finger, and holds it still before lifting it, so that nothing is flicked. */
    async swipe([x, y], [dx, dy]) {
        const session = await this.page.context().newCDPSession(this.page);
        const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", { x, y });
        for (const part of [0.25, 0.5, 0.75, 1]) {
            await this.wait(0.05, 0);
            await touch("touchMove", { x: x + dx * part, y: y + dy * part });
        }
        await this.wait(0.3, 0);
        await touch("touchEnd");
        return this.settle();
    }

    async has(id) {
        return (await this.state()).buttons.some((button) => button.id === id);
    }

    /** The text of a stored file, or undefined. */
    stored(path) {
        return this.page.evaluate((key) => localStorage[key], `/playhouse/${path}`);
    }

    /** Whether the page would ask before a reload. */
    asksBeforeLeaving() {
        return this.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    }

    async button(id) {
        const { buttons } = await this.state();
        const found = buttons.find((button) => button.id === id);
        assert.ok(found, `no button ${id} among ${buttons.map((button) => button.id)}`);
        return found.screen;
    }

    /** Presses it, and lets fades and slides run out. */
    async press(id) {
        await this.point(await this.button(id));
        return this.settle();
    }

    async settle() {
        await this.wait(0.15);
        return this.wait(0.6);
    }

    /** Scrolls with the wheel until the button is in view. */
    async reveal(id) {
        const { width, height } = this.page.viewportSize();
        await this.page.mouse.move(width / 2, height * 0.7);
        for (let turns = 0; turns < 20 && !(await this.settle()).buttons.some((button) => button.id === id); turns++)
            await this.page.mouse.wheel(0, 300);
    }

    /** The number of different colours in a new frame. */
    colours() {
        return this.page.evaluate(() => {
            window.pass(0.01, 1);
            const gl = document.querySelector("canvas").getContext("webgl2");
            const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
            gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
            return new Set(new Uint32Array(pixels.buffer)).size;
        });
    }

    async drop(name, text) {
        await this.page.evaluate(([n, t]) => new Promise((taken) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([t], n));
            const read = Blob.prototype.arrayBuffer;
            Blob.prototype.arrayBuffer = function () {
                return read.call(this).finally(() => setTimeout(taken));
            };
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        }), [name, text]);
        return this.settle();
    }

    /** Presses a button that hands over a file. */
    async download(id) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(id)]);
        return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
    }

    /** The heading and detail of the page's own message. */
    async message() {
        await this.page.locator("#way").waitFor({ state: "visible" });
        return { heading: await this.page.textContent("#heading"), detail: await this.page.textContent("#detail") };
    }
}

/** Small, since every pixel is drawn in software. */
export const DESKTOP = { viewport: { width: 640, height: 400 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.25, hasTouch: true, isMobile: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1 };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };
