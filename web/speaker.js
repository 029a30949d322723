// Plays sound. The program mixes short blocks, which are queued a little ahead of the speaker. Silence is
// not queued, so a sound that follows it starts at once and a quiet game costs nothing.

/** Seconds: how soon a first block can start, and the least and most that is kept queued. */
const START_DELAY = 0.015;
const MIN_LEAD = 0.05;
const MAX_LEAD = 0.25;
const LEAD_HALF_LIFE = 2;
/** Seconds of silence to mix before the mixing stops, since a sound may have a gap in it. */
const SILENCE_BEFORE_STOP = 1;

/** @param {(count: number) => Float32Array} mix gives the next block of so many samples, left and right in turn */
export function createSpeaker(mix) {
    /** @type {AudioContext | undefined} */
    let context;
    let rate = 0;
    let frames = 0;
    let mixedTo = 0; // on the context's clock, or before there is one, on the page's
    let lead = MIN_LEAD;
    let filledAt = 0;
    let silence = 0;
    let heard = false; // the latest block had a sound in it
    let timer = 0;

    /**
     * @param {AudioContext} audio
     * @param {Float32Array} samples
     */
    function queue(audio, samples) {
        const buffer = audio.createBuffer(2, frames, rate);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let i = 0; i < frames; i++)
                channel[i] = samples[2 * i + side];
        }
        const source = audio.createBufferSource();
        source.buffer = buffer;
        source.connect(audio.destination);
        source.start(mixedTo);
    }

    function fill() {
        clearTimeout(timer);
        const now = context ? context.currentTime : performance.now() / 1000;
        // The queue must outlast slow frames. But it delays every effect, so it shrinks again after them.
        const gap = heard ? Math.max(now - filledAt, 0) : 0;
        lead = Math.min(Math.max(lead * 0.5 ** (gap / LEAD_HALF_LIFE), 1.5 * gap, MIN_LEAD), MAX_LEAD);
        filledAt = now;
        if (mixedTo < now)
            mixedTo = Math.ceil((now + START_DELAY) * rate) / rate;
        while (mixedTo < now + (heard ? lead : 2 * START_DELAY)) {
            const samples = mix(2 * frames);
            heard = samples.some((sample) => sample !== 0);
            silence = heard ? 0 : silence + frames / rate;
            // Until the browser allows sound, blocks are dropped, so they never pile up.
            if (heard && context)
                queue(context, samples);
            mixedTo += frames / rate;
        }
        if (silence < SILENCE_BEFORE_STOP)
            timer = window.setTimeout(fill, 10);
    }

    function allow() {
        if (!rate || navigator.userActivation?.hasBeenActive === false)
            return;
        if (!context) {
            context = new AudioContext({ sampleRate: rate });
            mixedTo = 0;
            heard = false;
        }
        if (context.state !== "running")
            context.resume();
    }

    // A hidden tab's timers are too slow to keep the queue full, so its music would stutter.
    document.addEventListener("visibilitychange", () => {
        if (document.hidden)
            context?.suspend();
        else
            context?.resume();
    });

    for (const kind of ["pointerdown", "pointerup", "keydown"])
        addEventListener(kind, allow, { capture: true });

    return {
        /** @type {(sampleRate: number, blockFrames: number) => boolean} */
        open(sampleRate, blockFrames) {
            if (!("AudioContext" in window))
                return false;
            [rate, frames] = [sampleRate, blockFrames];
            return true;
        },

        /** The program may have started a sound. */
        feed() {
            silence = 0;
            fill();
        },
    };
}
