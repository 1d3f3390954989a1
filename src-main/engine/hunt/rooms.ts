/**
 * Rooms that are set into a floor, turned and mirrored at random. They are frozen, since stored logs depend on them.
 *
 * Cells: `.` floor that stays empty, `,` floor like any other, `B` boulder, `O` plate, `H` hunter, `M` monster, `g` gem,
 * `k` key, `S` start, `E` exit. Sides: `|` and `-` strong wall, `:` weak wall, `#` gate, `?` as the floor was
 * carved. A space is a passage inside the room, and stays as it was carved round its edge.
 */
export type RoomDrawing = readonly string[];

/** The straight push breaks the boulder. */
export const CORNER_VAULT: RoomDrawing = [
  '+ + + + +',
  ' . . . O ',
  '+ + + + +',
  ' . B .:. ',
  '+ + + + +',
  ' . . . . ',
  '+#+-+-+ +',
  '|g g g|, ',
  '+-+-+-+ +',
];

/** The boulder has to crush the monster before the plate. */
const CRUSH_VAULT: RoomDrawing = [
  '+ + + + + +',
  ' . . . . . ',
  '+ + + + + +',
  ' . B .|. . ',
  '+ + +-+-+-+',
  ' . . . M O|',
  '+#+-+-+-+-+',
  '|g g g g|, ',
  '+-+-+-+-+ +',
];

/** The boulder lies next to the plate, and has to go three sides of a square. */
const DETOUR_VAULT: RoomDrawing = [
  '+ + + + +-+',
  ' . . . .|g|',
  '+ +-+ + + +',
  ' . O:B .|g|',
  '+ + + + + +',
  ' . . . .|g|',
  '+ + + + + +',
  ' . . . .#g|',
  '+ + + + +-+',
];

/** The gate lets a hunter out, which has to be woken from behind the monster. */
const CAGE_VAULT: RoomDrawing = [
  '+ + + + +-+-+',
  ' . . . .|g g|',
  '+ + + + +-+ +',
  ' . . M .#H g|',
  '+ + + + +-+ +',
  ' . B . O|g g|',
  '+ + + + +-+-+',
];

export const LATER_VAULTS = [CRUSH_VAULT, DETOUR_VAULT, CAGE_VAULT];

/** There is no boulder: the hunter has to be led onto the plate. */
export const KEEPER_VAULT: RoomDrawing = [
  '+-+-+-+-+-+',
  '|H . . . .|',
  '+-+-+ +-+ +',
  ' . .|O|. . ',
  '+ + +-+ + +',
  ' . . . . . ',
  '+ +-+#+-+ +',
  ' ,|g k g|, ',
  '+ +-+-+-+ +',
];

/** The whole last floor. The door is behind a gate, and the plates lie where hunters that chase the player get stuck. */
export const LAIR: RoomDrawing = [
  '+-+-+-+-+-+-+-+-+-+-+-+',
  '|H . , , , g , , , . H|',
  '+-+ +?+?+ + + +?+?+ +-+',
  '|g ,?, ,?. k .?, ,?, g|',
  '+ + + +?+ + + +?+ + + +',
  '|, , ,?, , . , ,?, , ,|',
  '+-+?+ + +?+ +?+ + +?+-+',
  '|H . ,?, ,?,?, ,?, . H|',
  '+-+ +?+ + + + + +?+ +-+',
  '|, ,?, . , . , . ,?, ,|',
  '+ +?+ + + + + + + +?+ +',
  '|, , ,|O|,|O|,|O|, , ,|',
  '+ + + +-+ +-+ +-+ + + +',
  '|, ,?, , . . . , ,?, ,|',
  '+-+?+ + + + + + + +?+-+',
  '|H . , ,|. S .|, , . H|',
  '+-+ + +-+-+#+-+-+ + +-+',
  '|, , ,|g . E . g|, , ,|',
  '+-+-+-+-+-+-+-+-+-+-+-+',
];
