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
  hunters?: Place[];
  boulders?: Place[];
  plates?: Place[];
  gates?: Place[][];
}

export interface State {
  at: Place;
  health: number;
  /** A bit for each thing and each patrol that is used up. */
  gone: number;
  moves: number;
  /** Those that are left, in the file's order. */
  hunters: Place[];
  boulders: Place[];
  /** The names of the sides whose walls are broken. */
  broken: string[];
}

const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0], '.': [0, 0] };
const THINGS = ['traps', 'monsters', 'potions', 'keys', 'gems'] as const;
const same = (a: Place, b: Place) => a[0] === b[0] && a[1] === b[1];
const holds = (places: Place[] | undefined, at: Place) => places?.some((one) => same(one, at)) ?? false;
const beyond = ([x, y]: Place, [dx, dy]: number[]): Place => [x + dx, y + dy];
const sideName = (a: Place, b: Place) => `${a[0] + b[0]}/${a[1] + b[1]}`;

/** A board's things by their cell, and each patrol's way there and back, all with their bits. */
function indexBoard(board: Board) {
  let bits = 0;
  const things: { kind: (typeof THINGS)[number]; bit: number }[] = [];
  // A gem matters to nothing but a boulder.
  for (const kind of THINGS.filter((one) => one !== 'gems' || board.boulders?.length))
    for (const [x, y] of board[kind] ?? []) things[y * board.width + x] = { kind, bit: 1 << bits++ };
  const patrols = (board.patrols ?? []).map((path) => ({
    round: [...path, ...path.slice(1, -1).reverse()],
    bit: 1 << bits++,
  }));
  if (bits > 30) throw new Error('The board has more pieces than a state has bits.');
  return { things, patrols, keys: things.reduce((all, { kind, bit }) => (kind === 'keys' ? all | bit : all), 0) };
}

export function firstState(board: Board): State {
  const { start, health = 100, hunters = [], boulders = [] } = board;
  return { at: start, health, gone: 0, moves: 0, hunters, boulders, broken: [] };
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

/** The price of a side as things stand, with broken walls and gates. */
function priceNow(board: Board, { at, hunters, boulders, broken }: State, from: Place, to: Place): number {
  const side = sideName(from, to);
  if (broken.includes(side)) return 0;
  if (!board.gates?.some(([a, b]) => sideName(a, b) === side)) return priceBetween(board, from, to);
  return [at, ...hunters, ...boulders].some((one) => holds(board.plates, one)) ? 0 : Number.POSITIVE_INFINITY;
}

/** Undefined if the move is refused. */
export function move(
  board: Board,
  before: State,
  letter: string,
  throughWalls = true,
  { things, patrols } = indexBoard(board),
): State | undefined {
  const at = beyond(before.at, WAYS[letter]);
  const price = priceNow(board, before, before.at, at);
  if (price >= before.health || (price > 0 && !throughWalls)) return undefined;
  if (letter === '.' && patrols.length === 0 && !board.hunters?.length) return undefined;
  const now: State = { ...before, at, health: before.health - price, moves: before.moves + 1 };
  const thingAt = ([x, y]: Place) => {
    const thing = things[y * board.width + x];
    return thing && !(now.gone & thing.bit) ? thing : undefined;
  };
  const spendHazard = (place: Place) => {
    const thing = thingAt(place);
    if (thing?.kind !== 'traps' && thing?.kind !== 'monsters') return 0;
    now.gone |= thing.bit;
    return thing.kind === 'traps' ? 10 : 25;
  };

  if (holds(before.boulders, at)) {
    if (price > 0) return undefined;
    const far = beyond(at, WAYS[letter]);
    const farPrice = priceNow(board, before, at, far);
    now.boulders = before.boulders.filter((one) => !same(one, at));
    if (farPrice === 5) now.broken = [...before.broken, sideName(at, far)].sort();
    else {
      const inTheWay = [board.exits, ...(board.patrols ?? []), before.boulders, before.hunters];
      if (farPrice > 0 || inTheWay.some((places) => holds(places, far))) return undefined;
      spendHazard(far);
      if (thingAt(far)) return undefined;
      now.boulders.push(far);
    }
  }

  now.health -= spendHazard(at);
  if (holds(now.hunters, at)) now.health -= 50;
  now.hunters = now.hunters.filter((one) => !same(one, at));

  for (const { round, bit } of patrols) {
    const from = round[before.moves % round.length];
    const to = round[now.moves % round.length];
    if (now.gone & bit || !(same(to, at) || (same(to, before.at) && same(from, at)))) continue;
    now.health -= 25;
    now.gone |= bit;
  }

  for (let hunter of [...now.hunters]) {
    for (let step = 0; step < 2; step++) {
      const from = hunter;
      const to = [beyond(from, [Math.sign(at[0] - from[0]), 0]), beyond(from, [0, Math.sign(at[1] - from[1])])].find(
        (one) => !holds(now.hunters, one) && !holds(now.boulders, one) && priceNow(board, now, from, one) === 0,
      );
      if (!to) break;
      if (same(to, at)) now.health -= 50;
      if (same(to, at) || spendHazard(to)) {
        now.hunters = now.hunters.filter((one) => one !== from);
        break;
      }
      now.hunters = now.hunters.map((one) => (one === from ? to : one));
      hunter = to;
    }
  }

  if (now.health <= 0) return { ...now, health: 0 };
  const pickup = thingAt(at);
  if (pickup?.kind === 'potions') now.health = Math.min(100, now.health + 20);
  now.gone |= pickup?.bit ?? 0;
  return now;
}

export function play(board: Board, letters: string, from = firstState(board)): State | undefined {
  return [...letters].reduce((state, letter) => state && move(board, state, letter), from);
}

/** Tries every move from every state, a move at a time. Undefined if nothing wins. */
export function bruteForce(board: Board, { from = firstState(board), throughWalls = true } = {}) {
  // Whoever was in a state sooner, and as healthy, wins sooner.
  const sooner = new Map<string, number>();
  const index = indexBoard(board);
  const nameOf = ({ at, gone, moves, hunters, boulders, broken }: State) => {
    let name = (gone * board.height + at[1]) * board.width + at[0];
    for (const { round, bit } of index.patrols) name = name * round.length + (gone & bit ? 0 : moves % round.length);
    return `${name} ${hunters} ${boulders.map(String).sort()} ${broken}`;
  };
  let layer = [{ state: from, ways: 1 }];
  for (let par = 0; layer.length > 0; par++) {
    const wins = layer.filter(({ state }) => hasWon(board, state, index));
    if (wins.length > 0) {
      const ways = wins.reduce((sum, win) => sum + win.ways, 0);
      return { par, health: Math.max(...wins.map(({ state }) => state.health)), ways };
    }
    const next = new Map<string, { state: State; ways: number }>();
    for (const { state: before, ways } of layer) {
      for (const letter of 'NESW.') {
        const state = move(board, before, letter, throughWalls, index);
        if (!state?.health) continue;
        const name = nameOf(state);
        if (state.health <= (sooner.get(name) ?? 0)) continue;
        const withHealth = `${name} ${state.health}`;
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

/** The same with hunters, boulders, plates and gates, wherever the rules let them start. */
export function randomLivelyBoard(random: () => number, largest = 5): Board {
  const below = (count: number) => Math.floor(random() * count);
  const board = randomBoard(random, largest);
  // More passages and fewer things leave room to move.
  board.cells = board.cells.map((row) => row.replace(/\d/g, (digit) => (below(3) ? digit : '0')));
  for (const kind of THINGS) board[kind] = board[kind]?.filter(() => below(3));
  const taken = [board.start, ...board.exits, ...THINGS.flatMap((kind) => board[kind] ?? [])];
  const floor = board.cells.flatMap((row, y) => [...row].flatMap((one, x): Place[] => (one === '#' ? [] : [[x, y]])));
  const pick = <T>(from: T[], most: number) =>
    Array.from({ length: Math.min(below(most + 1), from.length) }, () => from.splice(below(from.length), 1)[0]);
  const freeOf = (...others: Place[]) => floor.filter((at) => !holds([...taken, ...others], at));
  const paths = board.patrols ?? [];
  const hunters = pick(freeOf(), 3);
  const boulders = pick(freeOf(...hunters, ...paths.flat()), 3);
  const patrolled = paths.flatMap((path) => path.slice(1).map((at, before) => sideName(at, path[before])));
  const passages = floor
    .flatMap((at) => [WAYS.E, WAYS.S].map((way) => [at, beyond(at, way)]))
    .filter(([a, b]) => priceBetween(board, a, b) === 0 && !patrolled.includes(sideName(a, b)));
  return { ...board, hunters, boulders, plates: pick(freeOf(), 3), gates: pick(passages, 5) };
}
