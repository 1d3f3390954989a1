// The rules of a move once more, on the fields of a `.maze` file. It shares no code with the product.

type Place = [number, number];

export interface Board {
  width: number;
  height: number;
  start: Place;
  exits: Place[];
  cells: string[];
  health?: number;
  monsters?: Place[];
  traps?: Place[];
  keys?: Place[];
  potions?: Place[];
  gems?: Place[];
  patrols?: Place[][];
}

export interface State {
  at: Place;
  health: number;
  /** A bit for each thing and each patrol that is used up. */
  gone: number;
  moves: number;
}

const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0], '.': [0, 0] };
const THINGS = ['traps', 'monsters', 'potions', 'keys'] as const;
const same = (a: Place, b: Place) => a[0] === b[0] && a[1] === b[1];

/** A board's things by their cell, and each patrol's way there and back, all with their bits. */
function indexBoard(board: Board) {
  let bits = 0;
  const things: { kind: (typeof THINGS)[number]; bit: number }[] = [];
  for (const kind of THINGS)
    for (const [x, y] of board[kind] ?? []) things[y * board.width + x] = { kind, bit: 1 << bits++ };
  const patrols = (board.patrols ?? []).map((path) => ({
    round: [...path, ...path.slice(1, -1).reverse()],
    bit: 1 << bits++,
  }));
  if (bits > 30) throw new Error('The board has more pieces than a state has bits.');
  return { things, patrols, keys: things.reduce((all, { kind, bit }) => (kind === 'keys' ? all | bit : all), 0) };
}

export function firstState(board: Board): State {
  return { at: board.start, health: board.health ?? 100, gone: 0, moves: 0 };
}

export function hasWon(board: Board, { at, health, gone }: State, { keys } = indexBoard(board)): boolean {
  return health > 0 && (gone & keys) === keys && board.exits.some((exit) => same(exit, at));
}

function priceBetween({ cells }: Board, from: Place, to: Place): number {
  if (same(from, to)) return 0;
  if ((cells[to[1]]?.[to[0]] ?? '#') === '#') return Number.POSITIVE_INFINITY;
  const digit = Number(cells[Math.min(from[1], to[1])][Math.min(from[0], to[0])]);
  return 5 * (from[1] === to[1] ? digit % 3 : Math.floor(digit / 3));
}

/** Undefined if the move is refused. */
export function move(
  board: Board,
  before: State,
  letter: string,
  throughWalls = true,
  { things, patrols } = indexBoard(board),
): State | undefined {
  const at: Place = [before.at[0] + WAYS[letter][0], before.at[1] + WAYS[letter][1]];
  const price = priceBetween(board, before.at, at);
  if (price >= before.health || (price > 0 && !throughWalls) || (letter === '.' && patrols.length === 0))
    return undefined;
  const thing = things[at[1] * board.width + at[0]];
  const found = thing && !(before.gone & thing.bit) ? thing.kind : undefined;
  const moves = before.moves + 1;
  let gone = before.gone | (thing?.bit ?? 0);
  let health = before.health - price;
  if (found === 'traps') health -= 10;
  if (found === 'monsters') health -= 25;
  for (const { round, bit } of patrols) {
    const from = round[before.moves % round.length];
    const to = round[moves % round.length];
    if (gone & bit || !(same(to, at) || (same(to, before.at) && same(from, at)))) continue;
    health -= 25;
    gone |= bit;
  }
  if (health <= 0) return { at, health: 0, gone, moves };
  if (found === 'potions') health = Math.min(100, health + 20);
  return { at, health, gone, moves };
}

export function play(board: Board, letters: string, from = firstState(board)): State | undefined {
  return [...letters].reduce((state, letter) => state && move(board, state, letter), from);
}

/** Tries every move from every state, a move at a time. Undefined if nothing wins. */
export function bruteForce(board: Board, { from = firstState(board), throughWalls = true } = {}) {
  // Whoever was in a state sooner, and as healthy, wins sooner.
  const sooner = new Map<number, number>();
  const index = indexBoard(board);
  const nameOf = ({ at, gone, moves }: State) => {
    let name = (gone * board.height + at[1]) * board.width + at[0];
    for (const { round, bit } of index.patrols) name = name * round.length + (gone & bit ? 0 : moves % round.length);
    return name;
  };
  let layer = [{ state: from, ways: 1 }];
  for (let par = 0; layer.length > 0; par++) {
    const wins = layer.filter(({ state }) => hasWon(board, state, index));
    if (wins.length > 0) {
      const ways = wins.reduce((sum, win) => sum + win.ways, 0);
      return { par, health: Math.max(...wins.map(({ state }) => state.health)), ways };
    }
    const next = new Map<number, { state: State; ways: number }>();
    for (const { state: before, ways } of layer) {
      for (const letter of 'NESW.') {
        const state = move(board, before, letter, throughWalls, index);
        if (!state?.health) continue;
        const name = nameOf(state);
        if (state.health <= (sooner.get(name) ?? 0)) continue;
        const withHealth = name * 101 + state.health;
        next.set(withHealth, { state, ways: ways + (next.get(withHealth)?.ways ?? 0) });
      }
    }
    layer = [...next.values()];
    for (const { state } of layer) sooner.set(nameOf(state), Math.max(state.health, sooner.get(nameOf(state)) ?? 0));
  }
  return undefined;
}

/** A board with a few pieces of every kind, whose patrols cross anything and may double back. */
export function randomBoard(random: () => number, largest = 5): Board {
  const below = (count: number) => Math.floor(random() * count);
  const [width, height] = [3 + below(largest - 2), 3 + below(largest - 2)];
  const side = () => [0, 0, 0, 1, 2, 2][below(6)];
  const free = Array.from({ length: width * height }, (_, at): Place => [at % width, Math.floor(at / width)]);
  const take = (count: number) =>
    Array.from({ length: Math.min(count, free.length) }, () => free.splice(below(free.length), 1)[0]);
  const solid = take(below(2));
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (solid.some((one) => same(one, [x, y])) ? '#' : side() + 3 * side())).join(
      '',
    ),
  );
  const floor = [...free];
  const [start, ...exits] = take(2 + below(2));
  const [keys, potions, monsters, traps, gems] = [3, 3, 2, 3, 2].map((most) => take(below(most)));
  const board = { width, height, cells, start, exits, keys, potions, monsters, traps, gems };
  const paths = Array.from({ length: below(3) }, () => {
    const path = [floor[below(floor.length)]];
    for (let left = 1 + below(5); left > 0; left--) {
      const [x, y] = path[path.length - 1];
      const [dx, dy] = WAYS['NESW'[below(4)]];
      if (priceBetween(board, [x, y], [x + dx, y + dy]) === 0) path.push([x + dx, y + dy]);
    }
    return path;
  });
  return { ...board, health: 1 + below([20, 45, 100][below(3)]), patrols: paths.filter((path) => path.length > 1) };
}
