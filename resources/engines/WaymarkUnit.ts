import { _decorator, Component, JsonAsset } from 'cc';
import { WaymarkPlayer } from './waymark-player.mjs';
import type { Action, UnitKeys } from './waymark-player.mjs';

const { ccclass, property } = _decorator;

/**
 * Moves its node as Waymark previewed it. Put it under a node whose origin is the middle of the level.
 * The node emits 'waymark-pose' (direction, action) when either changes, and 'waymark-event' (name).
 */
@ccclass('WaymarkUnit')
export class WaymarkUnit extends Component {
    @property(JsonAsset)
    keyframes: JsonAsset | null = null;

    /** Which of the file's units to play. */
    @property
    unit = 0;

    @property
    rate = 1;

    /** 0 is up the screen, then clockwise. */
    direction = -1;
    action: Action = 'stand';

    private player: WaymarkPlayer | null = null;

    start(): void {
        const keys = (this.keyframes?.json as { units: UnitKeys[] } | undefined)?.units[this.unit];
        this.player = keys ? new WaymarkPlayer(keys) : null;
        this.update(0);
    }

    update(seconds: number): void {
        const player = this.player;
        if (!player) return;
        player.rate = this.rate;
        const events = player.advance(seconds);
        this.node.setPosition(player.x, player.y, this.node.position.z);
        if (player.direction !== this.direction || player.action !== this.action) {
            this.direction = player.direction;
            this.action = player.action;
            this.node.emit('waymark-pose', this.direction, this.action);
        }
        for (const name of events) this.node.emit('waymark-event', name);
    }
}
