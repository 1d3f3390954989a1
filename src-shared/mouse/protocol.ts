import type { Cell } from '../grid/grid';
import type { MarkingLayer, Markings } from './markings';
import type { Micromouse } from './mouse';

/** A line to send back; null for a command that has no answer; undefined for a line that is no command. */
type ProtocolReply = string | null | undefined;

const COLOUR = /^[kbacgorwyBCAGORVY]$/;
const MAX_TEXT_LENGTH = 10;
const WHOLE_NUMBER = /^[+-]?\d+$/;

/** The angles of sensors and turns are in eighths of a circle, clockwise. */
const SENSORS = new Map([
  ['wallFront', 0],
  ['wallFrontRight', 1],
  ['wallRight', 2],
  ['wallBackRight', 3],
  ['wallBack', 4],
  ['wallBackLeft', -3],
  ['wallLeft', -2],
  ['wallFrontLeft', -1],
]);
const TURNS = new Map([
  ['turnRight', 2],
  ['turnRight90', 2],
  ['turnRight45', 1],
  ['turnLeft', -2],
  ['turnLeft90', -2],
  ['turnLeft45', -1],
]);

const COMMANDS = [
  ...SENSORS.keys(),
  ...TURNS.keys(),
  ...['mazeWidth', 'mazeHeight', 'moveForward', 'moveForwardHalf', 'wasReset', 'ackReset', 'getStat'],
  ...['setWall', 'clearWall', 'setColor', 'clearColor', 'clearAllColor', 'setText', 'clearText', 'clearAllText'],
];

/** A command as a program spelled it, and as the protocol does. */
export interface Misspelling {
  readonly given: string;
  readonly command: string;
}

/** Undefined unless the line begins with a command in the wrong letter case. */
export function wrongCaseIn(line: string): Misspelling | undefined {
  const [given] = line.trim().split(' ');
  const command = COMMANDS.find((known) => known.toLowerCase() === given.toLowerCase());
  return command === undefined || command === given ? undefined : { given, command };
}

/** The line protocol of the mms simulator. The console answers a program with it, and the page replays the same lines. */
export class Protocol {
  constructor(
    private readonly mouse: Micromouse,
    private readonly markings: Markings,
  ) {}

  execute(line: string): ProtocolReply {
    const [name, ...words] = line.trim().split(/ +/);
    if (words.length >= 2) return this.mark(name, words, line);
    return (
      (words.length === 0 ? this.executeWithoutArgument(name) : this.statistic(name, words[0])) ??
      this.executeWithCount(name, words)
    );
  }

  private executeWithoutArgument(name: string): ProtocolReply {
    const { mouse } = this;
    const eighths = TURNS.get(name);
    if (name === 'mazeWidth') return String(mouse.course.maze.grid.width);
    if (name === 'mazeHeight') return String(mouse.course.maze.grid.height);
    // mms has a reset button, which this simulator lacks.
    if (name === 'wasReset') return 'false';
    if (name === 'ackReset') mouse.reset();
    else if (eighths) mouse.turn(eighths);
    else return undefined;
    return 'ack';
  }

  private statistic(name: string, wanted: string): ProtocolReply {
    if (name !== 'getStat') return undefined;
    const found = Object.entries(this.mouse.scorecard.statistics).find(([statistic]) => statistic === wanted);
    return found && String(found[1]);
  }

  private executeWithCount(name: string, [word]: readonly (string | undefined)[]): ProtocolReply {
    if (word === undefined && (name === 'clearAllColor' || name === 'clearAllText')) {
      this.markings.clear(name === 'clearAllText' ? 'text' : 'colour');
      return null;
    }
    // As in mms, an argument that is not a number counts as 0.
    const count = word === undefined ? 1 : WHOLE_NUMBER.test(word) ? Number(word) : 0;
    const sensor = SENSORS.get(name);
    if (sensor !== undefined) return String(this.mouse.seesWall(sensor, count));
    if (name !== 'moveForward' && name !== 'moveForwardHalf') return undefined;
    return this.mouse.drive(name === 'moveForward' ? 2 * count : count) ? 'ack' : 'crash';
  }

  private mark(name: string, [x, y, ...rest]: readonly string[], line: string): ProtocolReply {
    if (!WHOLE_NUMBER.test(x) || !WHOLE_NUMBER.test(y)) return undefined;
    const { grid } = this.mouse.course.maze;
    const cell = grid.cellOf([Number(x), grid.height - 1 - Number(y)]);
    const set = (layer: MarkingLayer, value: string, offset: Cell = 0): null => {
      if (cell !== undefined) this.markings.set(layer, cell + offset, value);
      return null;
    };
    const value = rest.join(' ');
    if (name === 'setText') return set('text', textArgumentOf(line));
    if (name === 'setColor' && COLOUR.test(value)) return set('colour', value);
    if (name === 'clearText' && !value) return set('text', '');
    if (name === 'clearColor' && !value) return set('colour', '');
    if (name !== 'setWall' && name !== 'clearWall') return undefined;
    const wall = name === 'setWall' ? 'wall' : '';
    if (value === 'n' || value === 's') return set('northWall', wall, value === 's' ? grid.stride : 0);
    if (value === 'w' || value === 'e') return set('westWall', wall, value === 'e' ? 1 : 0);
    return undefined;
  }
}

/** Returns the text after the two coordinates, including its spaces. */
function textArgumentOf(line: string): string {
  const text = line.replace(/^\s*\S+ +\S+ +\S+ ?/, '');
  return text.replace(/[^ -~]/gu, '?').slice(0, MAX_TEXT_LENGTH);
}
