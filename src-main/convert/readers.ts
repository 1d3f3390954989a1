import { SYMBOL_FORMATS } from '#shared/ipc/exchange';
import { isSquareMaze, type SquareMaze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { Registry } from '#shared/util/registry';
import { HtmlReader, isHtml } from '../formats/html/html-reader';
import { HexReader } from '../formats/import/coded/hex-reader';
import { MazReader } from '../formats/import/coded/maz-reader';
import { MovingAiReader } from '../formats/import/coded/moving-ai-reader';
import { NumReader } from '../formats/import/coded/num-reader';
import { PyamazeReader } from '../formats/import/coded/pyamaze-reader';
import { RealPythonReader } from '../formats/import/coded/real-python-reader';
import { BoxDrawing } from '../formats/import/drawn/box-drawing';
import { DrawnReader } from '../formats/import/drawn/drawn-reader';
import { WallText } from '../formats/import/drawn/wall-text';
import { JsonReader } from '../formats/import/json/json-reader';
import { resolveImport } from '../formats/import/resolve/resolve-import';
import { fencedIn, refuseOtherKinds, toUtf8 } from '../formats/import/source';
import { TileText } from '../formats/import/table/tile-text';
import { MessageReader } from '../formats/maze-file/message-reader';
import { MazeFileReader } from '../formats/maze-file/reader';
import {
  type AnyReader,
  type Imported,
  type ParsedMaze,
  type ReadOptions,
  type Source,
  skipBlanks,
} from '../formats/reader';
import { decodeByCodec } from '../pictures/codecs/codecs';
import { PictureReader } from '../pictures/recognition/picture-reader';

const anyTiles = new TileText();

/**
 * The first reader that recognises a file reads it, so formats with a clear signature come first. A variant such as
 * `box-full` follows the general reader, and is therefore used only when the user names it.
 */
export const READERS: Registry<AnyReader> = new Registry<AnyReader>(
  [
    new PictureReader('picture', 'A PNG, JPEG, GIF, WebP, BMP, SVG or PDF of a maze of any shape.'),
    new PictureReader('pixels', 'A picture in which every dark pixel is a wall, whatever it shows.'),
    new HtmlReader(),
    new RealPythonReader(),
    new MazReader(),
    new MessageReader(),
    new JsonReader(),
    new MazeFileReader(),
    new MovingAiReader(),
    new PyamazeReader(),
    new NumReader(),
    new HexReader(),
    new DrawnReader('wall-text', 'Walls of - and | between posts of + or o, or of _ and |.', new WallText()),
    new DrawnReader('box-drawing', 'Box-drawing characters, in whichever layout the drawing shows.', new BoxDrawing()),
    new DrawnReader('box-full', 'Box-drawing walls, two lines for each row.', new BoxDrawing('full')),
    new DrawnReader('box-compact', 'Box-drawing walls, one line for each row.', new BoxDrawing('compact')),
    new DrawnReader('box-corridors', 'Box-drawing strokes as corridors.', new BoxDrawing('corridors')),
    new DrawnReader('matrix', 'A matrix or CSV table of tiles: 1 is wall and 0 is floor.', new TileText('matrix')),
    new DrawnReader('tile-text', 'Tiles as characters, such as # for wall and a space for floor.', anyTiles),
    new DrawnReader('tile-text-single', 'Tile text with exactly one character for each tile.', new TileText('single')),
    new DrawnReader('symbols', 'Tiles of any characters or numbers, with lines of size, ends or legend.', anyTiles),
  ],
  (values) => new UserError('file.unknownFormat', values),
);

/** Detects the format from the content. Throws a `UserError` that names the cause if there is no maze. */
export async function importFile(bytes: Uint8Array, options: ReadOptions): Promise<Imported> {
  return importSource(await loadSource(bytes, options), options);
}

/** Decodes the file if it is a picture. Reading one source again with other options reuses earlier work. */
export async function loadSource(bytes: Uint8Array, options: ReadOptions): Promise<Source> {
  const source: Source = { bytes, utf8: toUtf8(bytes) };
  return { ...source, picture: isHtml(source) ? undefined : await decodeByCodec(source, options) };
}

export function importSource(source: Source, options: ReadOptions): Imported {
  const { name, format } = options;
  const named = format === undefined ? undefined : READERS.get(format.toLowerCase());
  if (skipBlanks(source.utf8, 0) === source.utf8.length) throw new UserError('file.empty', { name });
  for (const block of fencedIn(source)) {
    if (!(named?.recognises(block.source) || recognise(block.source))) continue;
    const { maze, provenance } = readSource(block.source, named, options);
    const remarks = [{ key: 'drawn.fenced', values: { line: block.line } } as const, ...provenance.remarks];
    return { maze, provenance: { ...provenance, remarks } };
  }
  return readSource(source, named, options);
}

function readSource(source: Source, named: AnyReader | undefined, options: ReadOptions): Imported {
  const { name } = options;
  const reader = named ?? detect(source, options);
  if (Object.values(options.symbols ?? {}).some(Boolean) && !SYMBOL_FORMATS.test(reader.id)) {
    throw new UserError('drawn.noSymbols', { name, format: reader.id });
  }
  if (source.bytes.length > reader.maxBytes) {
    throw new UserError('import.tooBig', { name, format: reader.id, limit: reader.maxBytes / 2 ** 20 });
  }
  const found = reader.read(source, options);
  if (Symbol.iterator in found) return resolveImport(found, reader.id, options);
  if (options.startPixel || options.exitPixel) throw new UserError('import.noPixels', { name });
  if ('unit' in found) return resolveImport([found], reader.id, options);
  // These options change the maze so that its recipe no longer fits. Treat it like another program's file.
  if (options.start || options.exit || options.hazards || options.invert) {
    if (!isSquareMaze(found)) throw new UserError('file.cannotAlter', { name });
    return resolveImport([asParsed(found)], reader.id, options);
  }
  const unchanged = { canInvert: false, inverted: false, canThin: false, thinned: false };
  return { maze: found, provenance: { format: reader.id, remarks: [], ...unchanged } };
}

function recognise(source: Source): AnyReader | undefined {
  return READERS.entries.find((candidate) => candidate.recognises(source));
}

function detect(source: Source, options: ReadOptions): AnyReader {
  const { name } = options;
  refuseOtherKinds(source, name);
  const reader = recognise(source);
  // A web page may quote a drawing of walls, but its markup must never be taken for tiles or JSON.
  if (isHtml(source) && !/^(html|message|wall-text|box-)/.test(reader?.id ?? ''))
    throw new UserError('import.other.page', { name });
  // Named wall or floor characters select the tile reader, even for what looks like a drawing of thin walls.
  const { wall, floor } = options.symbols ?? {};
  if (reader ? wall && /^(wall-text|box-)/.test(reader.id) : wall || floor) return READERS.get('symbols');
  if (!reader) throw new UserError('import.unknown', { name, known: READERS.ids.join(', ') });
  return reader;
}

function asParsed({ grid, start, exits, data }: SquareMaze): ParsedMaze {
  return { grid, unit: 'cells', starts: [start], exits, usualEnds: 'corners', name: data.name, pieces: data.pieces };
}
