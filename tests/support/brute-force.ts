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
  /** The places of things that are used up, and the numbers of patrols that are. */
  gone: string[];
  /** For each patrol: where on its path it is, and which way it goes. */
  beats: [number, number][];
}

const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0], '.': [0, 0] };
const same = (a: Place, b: Place) => a[0] === b[0] && a[1] === b[1];

export function firstState(board: Board): State {
  return { at: board.start, health: board.health ?? 100, gone: [], beats: (board.patrols ?? []).map(() => [0, 1]) };
}

export function hasWon(board: Board, { at, health, gone }: State): boolean {
  return (
    health > 0 &&
    board.exits.some((exit) => same(exit, at)) &&
    (board.keys ?? []).every((key) => gone.includes(`${key}`))
  );
}

function priceBetween({ cells }: Board, from: Place, to: Place): number {
  if (same(from, to)) return 0;
  if (!/\d/.test(cells[to[1]]?.[to[0]] ?? '#')) return Number.POSITIVE_INFINITY;
  const digit = Number(cells[Math.min(from[1], to[1])][Math.min(from[0], to[0])]);
  return 5 * (from[1] === to[1] ? digit % 3 : Math.floor(digit / 3));
}

/** Undefined if the move is refused. */
export function move(board: Board, before: State, letter: string, throughWalls = true): State | undefined {
  const { patrols = [] } = board;
  const at: Place = [before.at[0] + WAYS[letter][0], before.at[1] + WAYS[letter][1]];
  const price = priceBetween(board, before.at, at);
  if (price >= before.health || (price > 0 && !throughWalls) || (letter === '.' && patrols.length === 0))
    return undefined;
  const gone = [...before.gone];
  const takes = (places: Place[] = []) =>
    places.some((one) => same(one, at)) && !gone.includes(`${at}`) && gone.push(`${at}`);
  let health = before.health - price;
  if (takes(board.traps)) health -= 10;
  if (takes(board.monsters)) health -= 25;
  const beats = patrols.map((path, number): [number, number] => {
    if (gone.includes(`${number}`)) return [0, 0];
    const [index, heading] = before.beats[number];
    const way = path[index + heading] ? heading : -heading;
    const [from, to] = [path[index], path[index + way]];
    if (!same(to, at) && !(same(to, before.at) && same(from, at))) return [index + way, way];
    health -= 25;
    gone.push(`${number}`);
    return [0, 0];
  });
  if (health <= 0) return { at, health: 0, gone, beats };
  if (takes(board.potions)) health = Math.min(100, health + 20);
  takes(board.keys);
  return { at, health, gone: gone.sort(), beats };
}

export function play(board: Board, letters: string, from = firstState(board)): State | undefined {
  return [...letters].reduce((state, letter) => state && move(board, state, letter), from);
}

/** Tries every move from every state, a move at a time. Undefined if nothing wins. */
export function bruteForce(board: Board, { from = firstState(board), throughWalls = true } = {}) {
  // Whoever was in a state sooner, and as healthy, wins sooner.
  const sooner = new Map<string, number>();
  const nameOf = ({ at, gone, beats }: State) => `${at} ${gone.join(';')} ${beats}`;
  let layer = [{ state: from, ways: 1 }];
  for (let par = 0; layer.length > 0; par++) {
    const wins = layer.filter(({ state }) => hasWon(board, state));
    if (wins.length > 0) {
      const ways = wins.reduce((sum, win) => sum + win.ways, 0);
      return { par, health: Math.max(...wins.map(({ state }) => state.health)), ways };
    }
    const next = new Map<string, { state: State; ways: number }>();
    for (const { state: before, ways } of layer) {
      for (const letter of 'NESW.') {
        const state = move(board, before, letter, throughWalls);
        if (!state?.health) continue;
        const name = nameOf(state);
        if (state.health <= (sooner.get(name) ?? 0)) continue;
        next.set(`${state.health} ${name}`, { state, ways: ways + (next.get(`${state.health} ${name}`)?.ways ?? 0) });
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
