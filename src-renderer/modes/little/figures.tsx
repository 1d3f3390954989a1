import type { ComponentChildren, VNode } from 'preact';
import { useApp } from '#renderer/panels/app-context';
import type { ChildPlace } from '#shared/game/places';
import type { Spot } from '#shared/grid/geometry';
import { ANIMALS } from '#shared/modes/little/animals';
import { KEY } from '#shared/pieces/key';
import key from '~emoji/flat/key';
import locked from '~emoji/flat/locked';
import heart from '~emoji/flat/sparkling-heart';
import star from '~emoji/flat/star';
import { EmojiPicture } from './emoji-picture';
import type { LittlePlay } from './little-play';
import { Surroundings } from './surroundings';

const HEARTS = 6;
/** In cells: what the outer walls add to a maze's width and height. */
const BORDERS = 0.35;

/** All that stands in the maze and round it. */
export function Figures({ play }: { play: LittlePlay }): VNode | null {
  const { freeArea, view } = useApp().board.camera;
  const { run, position } = play.game;
  const { geometry } = run.maze.grid;
  const { cell } = play.view.value;
  const keysLeft = run.maze.pieces.keys.length - position.value.keys;
  if (cell === 0) return null;
  const [left, top, width, height] = [freeArea.left, freeArea.top, freeArea.width, freeArea.height].map(
    (pixels) => pixels / view.ratio,
  );
  return (
    <div class="board-overlay little-figures" style={{ '--size': `${0.74 * cell}px` }}>
      <Surroundings
        place={play.setup.place as ChildPlace}
        maze={{ width: (geometry.width + BORDERS) * cell, height: (geometry.height + BORDERS) * cell }}
        free={{ x: left, y: top, width, height }}
      />
      {play.twinkles.cells.value.map((twinkling, at) => (
        <Placed key={twinkling} play={play} spot={geometry.centre(twinkling)} kind="twinkle" order={at}>
          <EmojiPicture emoji={star} kind="shining" />
        </Placed>
      ))}
      {run.piecesLeft(KEY).map((lying) => (
        <Placed key={`key ${lying}`} play={play} spot={geometry.centre(lying)} kind="to-fetch">
          <EmojiPicture emoji={key} kind="swaying" />
        </Placed>
      ))}
      <Placed play={play} spot={geometry.centre(run.maze.exits[0])} kind={play.isWon ? 'wanted reached' : 'wanted'}>
        <EmojiPicture emoji={ANIMALS[play.animal].wants} kind="swaying" />
        <span class="padlocks">
          {Array.from({ length: keysLeft }, (_, at) => (
            <EmojiPicture key={at} emoji={locked} kind="padlock" />
          ))}
        </span>
      </Placed>
      <AnimalFigure play={play} />
    </div>
  );
}

/** A component of its own, since it changes in every frame of a step. */
function AnimalFigure({ play }: { play: LittlePlay }): VNode | null {
  const pose = play.pose.value;
  const refusals = play.refusals.value;
  if (!pose) return null;
  const spot = { x: pose.x, y: pose.y - 0.16 * pose.hop };
  return (
    <Placed play={play} spot={spot} kind={play.isWon ? 'animal happy' : 'animal'}>
      <span key={refusals} class={refusals > 0 ? 'refusing' : ''} style={{ scale: pose.facesRight ? '-1 1' : '1' }}>
        <EmojiPicture emoji={ANIMALS[play.animal].picture} kind="body" />
      </span>
      {play.isWon &&
        Array.from({ length: HEARTS }, (_, at) => (
          <i key={`heart ${at}`} style={{ '--turn': `${at / HEARTS}turn` }}>
            <EmojiPicture emoji={heart} />
          </i>
        ))}
    </Placed>
  );
}

interface PlacedProps {
  readonly play: LittlePlay;
  readonly spot: Spot;
  readonly kind: string;
  /** Delays its motion. */
  readonly order?: number;
  readonly children: ComponentChildren;
}

function Placed({ play, spot, kind, order, children }: PlacedProps): VNode {
  const { x, y, cell } = play.view.value;
  const style = { left: `${x + spot.x * cell}px`, top: `${y + spot.y * cell}px`, '--order': order };
  return (
    <span class={`placed ${kind}`} style={style}>
      {children}
    </span>
  );
}
