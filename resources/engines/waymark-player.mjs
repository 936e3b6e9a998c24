// @ts-check
// Plays one unit of a Waymark keyframes file, in any JavaScript engine.

/** @typedef {'stand' | 'walk' | 'run'} Action */

/**
 * One entry of the file's `units`. Times are seconds from the unit's start.
 * @typedef {object} UnitKeys
 * @property {number} duration
 * @property {number | null} loopFrom Where it goes on from after `duration`; null if it ends there.
 * @property {[time: number, value: number][]} x
 * @property {[time: number, value: number][]} y
 * @property {[time: number, direction: number, action: Action][]} poses
 * @property {[time: number, name: string][]} events
 */

/**
 * The index of the last key at or before `time`.
 * @param {[number, ...unknown[]][]} keys
 * @param {number} time
 * @returns {number}
 */
function keyAt(keys, time) {
    let low = 0;
    for (let high = keys.length; high - low > 1; ) {
        const middle = (low + high) >> 1;
        if (keys[middle][0] <= time) low = middle;
        else high = middle;
    }
    return low;
}

/**
 * @param {[number, number][]} keys
 * @param {number} time
 * @returns {number}
 */
function valueAt(keys, time) {
    const index = keyAt(keys, time);
    const [start, from] = keys[index];
    if (index + 1 === keys.length) return from;
    const [end, to] = keys[index + 1];
    return from + ((to - from) * (time - start)) / (end - start);
}

export class WaymarkPlayer {
    /** @param {UnitKeys} unit */
    constructor(unit) {
        this.unit = unit;
        /** Seconds of motion for each second of play. It may be changed at any time. */
        this.rate = 1;
        this.time = 0;
        this.x = unit.x[0][1];
        this.y = unit.y[0][1];
        /** 0 is up the screen, then clockwise. */
        this.direction = unit.poses[0][1];
        this.action = unit.poses[0][2];
        this.finished = false;
        /** @private */
        this.nextEvent = 0;
    }

    /**
     * Moves on, and returns the names of the events passed, in order.
     * @param {number} seconds
     * @returns {string[]}
     */
    advance(seconds) {
        const { duration, loopFrom, events, poses } = this.unit;
        /** @type {string[]} */
        const passed = [];
        this.time += Math.max(0, seconds * this.rate);
        for (;;) {
            while (this.nextEvent < events.length && events[this.nextEvent][0] <= this.time)
                passed.push(events[this.nextEvent++][1]);
            if (loopFrom === null || this.time < duration || duration <= loopFrom) break;
            this.time -= duration - loopFrom;
            this.nextEvent = events.filter(([time]) => time < loopFrom).length;
        }
        this.finished = loopFrom === null && this.time >= duration;
        this.x = valueAt(this.unit.x, this.time);
        this.y = valueAt(this.unit.y, this.time);
        [, this.direction, this.action] = poses[keyAt(poses, this.time)];
        return passed;
    }
}
