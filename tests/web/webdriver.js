// Starts the system's Firefox or WebKitGTK, which Playwright cannot drive, and gives the few calls of a
// Playwright page that Player needs. Both take WebDriver's commands, each in its own way.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Calls `attempt` until it gives something, or the test's time is up. */
export async function poll(t, attempt) {
    for (; ; await sleep(50, null, { signal: t.signal })) {
        const result = await attempt();
        if (result)
            return result;
    }
}

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

/** Starts a program with a new home folder. It and its children end with the test. */
function start(t, program, prepare) {
    const home = mkdtempSync(join(tmpdir(), "playhouse-"));
    const child = spawn(program, prepare(home), { stdio: "ignore", detached: true, env: { ...process.env, HOME: home } });
    t.after(async () => {
        process.kill(-child.pid, "SIGKILL");
        await once(child, "exit");
        rmSync(home, { recursive: true, maxRetries: 5 });
    });
}

async function pageOf(command) {
    await command("SetWindowRect", { width: 700, height: 560 });
    const click = (x, y) => [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return {
        goto: (url) => command("Navigate", { url }),
        // window.eval runs the code as the page's own, outside the driver's sandbox.
        evaluate: (code, value) => command("ExecuteScript", {
            script: "return window.eval(arguments[0])",
            args: [`(${code})(${JSON.stringify(value)})`],
        }),
        mouse: { click: (x, y) => command("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions: click(x, y) }] }) },
    };
}

/** Firefox speaks Marionette: each message on a socket is LENGTH:JSON. */
export async function openFirefox(t) {
    const port = await freePort();
    start(t, process.env.FIREFOX ?? "firefox-esr", (home) => {
        writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});\nuser_pref("webgl.force-enabled", true);\n`);
        return ["--marionette", "--no-remote", "--profile", home];
    });
    const socket = await poll(t, async () => {
        const attempt = connect(port, "127.0.0.1");
        return once(attempt, "connect").then(() => attempt, () => null);
    });
    const chunks = socket.iterator();
    async function receive() {
        for (let bytes = Buffer.alloc(0); ;) {
            bytes = Buffer.concat([bytes, (await chunks.next()).value]);
            const body = bytes.subarray(bytes.indexOf(":") + 1);
            if (body.length === parseInt(bytes))
                return JSON.parse(body);
        }
    }
    async function command(name, parameters) {
        const text = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
        socket.write(`${Buffer.byteLength(text)}:${text}`);
        const [, , error, result] = await receive();
        assert.ok(!error, `${name}: ${error?.message}`);
        return result?.value;
    }

    await receive(); // its greeting
    await command("NewSession", {});
    return pageOf(command);
}

/** WebKit's driver speaks HTTP. */
export async function openWebKit(t) {
    const PATHS = { NewSession: "", SetWindowRect: "/window/rect", Navigate: "/url", ExecuteScript: "/execute/sync", PerformActions: "/actions" };
    const port = await freePort();
    start(t, "WebKitWebDriver", () => [`--port=${port}`]);
    await poll(t, () => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
    let session = `http://127.0.0.1:${port}/session`;
    async function command(name, parameters) {
        const response = await fetch(session + PATHS[name], { method: "POST", body: JSON.stringify(parameters) });
        const { value } = await response.json();
        assert.ok(response.ok, `${name}: ${value?.message}`);
        return value;
    }

    const { sessionId } = await command("NewSession", { capabilities: {} });
    session += `/${sessionId}`;
    return pageOf(command);
}
