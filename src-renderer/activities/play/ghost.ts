import { Avatar } from '#renderer/board/avatar';
import type { Figure } from '#renderer/board/scene/scene';
import { LogPlayer } from '#shared/game/log-player';
import type { Maze } from '#shared/maze/maze';
import type { RecordedRun } from '#shared/modes/maze/scores';

/** The player's best run on this maze, replayed by the game's clock. */
export class Ghost {
  private readonly player: LogPlayer;
  private readonly avatar: Avatar;

  constructor(maze: Maze, { rules, events }: RecordedRun) {
    this.player = new LogPlayer(maze, rules, events);
    this.avatar = new Avatar(this.player.run);
  }

  get figure(): Figure {
    return { kind: 'ghost', facing: this.avatar.facing, ...this.avatar.spot };
  }

  get duration(): number {
    return this.player.duration;
  }

  /** Returns whether it is still under way. */
  tick(time: number, elapsed: number, still: boolean): boolean {
    return this.isMovingAt(time, elapsed, still) || !this.player.isAtEnd;
  }

  /** Moves it to that time, and returns whether its animation is still running. */
  isMovingAt(time: number, elapsed: number, still: boolean): boolean {
    this.player.seek(time);
    this.avatar.syncWith(this.player.run);
    this.avatar.tick(elapsed, still);
    return this.avatar.isMoving;
  }
}
