// What lies over the game: the loading state, and every message of the page's own.

/** Each has a heading, advice, and the label of the way on. */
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

/** @param {"en" | "zh"} language */
export function createCover(language) {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    element("advice").textContent = language === "zh" ? "加载中…" : "Loading…";
    return {
        /** @param {number} share */
        progress(share) {
            element("loaded").style.width = `${Math.min(share, 1) * 100}%`;
        },

        /**
         * @param {keyof typeof messages} kind
         * @param {string} [detail] may quote a stranger's link, so it is only ever text
         */
        say(kind, detail = "") {
            const [heading, advice, way] = messages[kind][language];
            element("heading").textContent = heading;
            element("advice").textContent = advice;
            element("detail").textContent = detail;
            element("detail").hidden = !detail;
            element("way").textContent = way;
            element("way").setAttribute("href", kind === "link" ? `?lang=${language}` : "");
            element("bar").hidden = true;
            element("way").hidden = element("cover").hidden = false;
            element("way").focus();
        },

        lift() {
            element("cover").hidden = true;
        },
    };
}
