import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { at, mazeOfBoard, row } from '#tests/support/boards';

/** The fields that Tiled's JSON reference lists for a finite orthogonal map and does not call optional, by type. */
const LAYER = { number: 'id opacity x y', string: 'name type', boolean: 'visible' };
const FIELDS = {
  map: {
    number: 'compressionlevel height width nextlayerid nextobjectid tileheight tilewidth',
    string: 'orientation renderorder tiledversion type version',
    boolean: 'infinite',
    object: 'layers properties tilesets',
  },
  tilelayer: { ...LAYER, number: `${LAYER.number} height width`, object: 'data' },
  objectgroup: { ...LAYER, string: `${LAYER.string} draworder`, object: 'objects' },
  object: { number: 'id height width rotation x y', string: 'name type', boolean: 'visible' },
  tileset: {
    number: 'columns firstgid imageheight imagewidth margin spacing tilecount tileheight tilewidth',
    string: 'image name',
  },
};

function expectFields(kind: keyof typeof FIELDS, value: Record<string, unknown>): void {
  for (const [type, names] of Object.entries(FIELDS[kind]))
    for (const name of names.split(' ')) expect(value[name], `${kind}.${name}`).toBeTypeOf(type as 'string');
}

test("a map has every field that Tiled's reference requires", () => {
  const maze = mazeOfBoard(row(6, { keys: at(1), patrols: [at(2, 3)] }));
  const map = JSON.parse(Buffer.concat([...WRITERS.get('tiled').write(maze)]).toString());
  const [tiles, pieces] = map.layers;
  expectFields('map', map);
  expectFields('tileset', map.tilesets[0]);
  expectFields('tilelayer', tiles);
  expectFields('objectgroup', pieces);
  expect(pieces.objects).toHaveLength(4);
  for (const object of pieces.objects) expectFields('object', object);
});
