// Covers the game with the loading screen, or with one of the page's own messages.

/** Each message has a heading, advice, and the label of its button. */
const messages = {
    link: {
        en: ["This link does not work", "It may have been cut short or mistyped.", "Play anyway"],
        zh: ["这个链接无效", "它可能不完整，或者输入有误。", "直接开始游戏"],
    },
    webgl: {
        en: ["This game needs WebGL 2",
            "Your browser lacks it, or has it turned off. Turn on hardware acceleration in its settings, or try a newer browser.",
            "Try again"],
        zh: ["游戏需要 WebGL 2", "你的浏览器不支持或关闭了它。请在设置中开启硬件加速，或换用较新的浏览器。", "再试一次"],
    },
    download: {
        en: ["The game could not be loaded", "Check your connection.", "Try again"],
        zh: ["游戏加载失败", "请检查网络连接。", "再试一次"],
    },
    server: {
        en: ["This page needs a web server", "Browsers do not run the game from a file. Put this folder on a web server, and open it from there.", "Try again"],
        zh: ["此页面需要网页服务器", "浏览器无法直接从文件运行游戏。请把此文件夹放到网页服务器上，再从那里打开。", "再试一次"],
    },
    lost: {
        en: ["The game is paused", "The browser has taken its graphics away. It goes on when they are back.", "Reload instead"],
        zh: ["游戏已暂停", "浏览器暂时收回了图形资源，恢复后即可继续。", "重新加载"],
    },
    crash: {
        en: ["The game has stopped", "Your finished games are kept.", "Reload"],
        zh: ["游戏意外停止", "已完成的对局仍然保留。", "重新加载"],
    },
    ended: {
        en: ["Thanks for playing", "", "Play again"],
        zh: ["感谢游玩", "", "再玩一次"],
    },
};

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @typedef {ReturnType<typeof createCover>} Cover */

/** @param {"en" | "zh"} language */
export function createCover(language) {
    const cover = {
        /** @param {"en" | "zh"} chosen */
        setLanguage(chosen) {
            const tag = chosen === "zh" ? "zh-Hans" : "en";
            language = chosen;
            if (document.documentElement.lang !== tag) // this is called at every frame
                document.documentElement.lang = tag;
        },

        /** @param {number} fraction */
        progress(fraction) {
            element("loaded").style.width = `${Math.min(fraction, 1) * 100}%`;
        },

        /**
         * @param {keyof typeof messages} kind
         * @param {string} [detail] may quote a stranger's link, so it is never read as HTML
         */
        show(kind, detail = "") {
            const [heading, advice, label] = messages[kind][language];
            element("heading").textContent = heading;
            element("advice").textContent = advice;
            element("detail").textContent = detail;
            element("detail").hidden = !detail;
            element("way").textContent = label;
            element("way").setAttribute("href", kind === "link" ? location.origin + location.pathname : "");
            element("bar").hidden = true;
            element("way").hidden = element("cover").hidden = false;
            element("way").focus();
        },

        /**
         * The player gets the message, and the console gets the cause.
         * @param {keyof typeof messages} kind
         * @param {unknown} cause
         */
        fail(kind, cause) {
            console.error(cause);
            cover.show(kind);
        },

        hide() {
            element("cover").hidden = true;
        },
    };
    cover.setLanguage(language);
    element("advice").textContent = language === "zh" ? "加载中…" : "Loading…";
    return cover;
}
