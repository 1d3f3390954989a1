import type { Bitmap } from '../drawing/graphics';
import type { Pixels } from '../drawing/pixels';
import type { JobId, MazeId, OpenMaze } from '../game/ids';
import type { MonsterDensity } from '../game/levels';
import type { Challenge } from '../game/sent-page';
import type { Spot } from '../grid/geometry';
import type { SquarePoint } from '../grid/square/square-grid';
import type { MazeData } from '../maze/maze';
import type { PictureMapData } from '../maze/picture-map';
import type { MazeChanges, OwnMaze } from '../print/arrangement';
import type { BookOrder, BookOutline, PrintPage } from '../print/book';
import type { ExportOptions, PrintAs } from '../print/export-options';
import type { Language } from '../text/languages';
import type { Remark } from '../text/remark';
import type { Fault } from '../text/user-error';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const SYMBOL_ROLES = ['wall', 'floor', 'start', 'exit'] as const;
export type SymbolRole = (typeof SYMBOL_ROLES)[number];
/** For each role: one character, several characters, or values separated by commas. */
export type SymbolNames = Readonly<Partial<Record<SymbolRole, string>>>;
export const MAX_SYMBOL_NAME = 100;
/** The ids of the readers that use symbol names. */
export const SYMBOL_FORMATS = /^(json|symbols|matrix|tile-text|wall-text|box-)/;

/** The order of the two numbers of a position. `yx` is row and column. */
export const AXES = ['xy', 'yx'] as const;
export type Axes = (typeof AXES)[number];

export const MAX_PAGE = 10_000;
/** A stroke counts as 13 of the 10,000 values that a call may hold. */
export const MAX_STROKES = 500;

/** A straight stroke that adds wall or wipes it out, in the picture's pixels. */
export interface PictureStroke {
  readonly kind: 'wall' | 'wipe';
  readonly from: SquarePoint;
  readonly to: SquarePoint;
  readonly width: number;
}

/** The user's choices about how to read a file. */
export interface ImportOptions {
  /** The id of a reader, where the content leaves it open. */
  readonly format?: string;
  /** Whether 0 or the lighter colour is the wall. Left out, the file decides where it clearly shows it. */
  readonly invert?: boolean;
  /** Turns a lattice of tiles into thin walls. `true` refuses a maze that is no lattice. */
  readonly thin?: boolean | 'ifRegular';
  /** In cells of the resulting maze, after `thin`. */
  readonly start?: SquarePoint;
  readonly exit?: SquarePoint;
  /** For a picture, in its pixels as it is shown. They need not lie on the floor, or within the maze. */
  readonly startPixel?: SquarePoint;
  readonly exitPixel?: SquarePoint;
  /** The part of a picture that is read: left, top, right and bottom, in those pixels. */
  readonly crop?: readonly [number, number, number, number];
  /** Corrections to a picture, in the order in which they were made. */
  readonly strokes?: readonly PictureStroke[];
  /** Of a PDF, from 1. */
  readonly page?: number;
  readonly hazards?: MonsterDensity;
  /** What the characters of a text or the values in JSON stand for. */
  readonly symbols?: SymbolNames;
  /** How the file writes the positions of its ends. */
  readonly axes?: Axes;
}

/** How a file is first read for the preview. */
export const FIRST_READING: ImportOptions = { thin: 'ifRegular' };

/** How a file was read. */
export interface Provenance {
  /** The reader's id; `maze` for our own files. */
  readonly format: string;
  /** What was assumed, and what was odd. */
  readonly remarks: readonly Remark[];
  readonly canInvert: boolean;
  readonly inverted: boolean;
  readonly canThin: boolean;
  readonly thinned: boolean;
}

/** A copy of the picture that a maze was read from. */
export interface PictureCopy extends Pixels {
  /** How many of the file's pixels a side make one of these. */
  readonly factor: number;
}

/** How a maze lies on its picture. All lengths are in the file's pixels. */
export interface PictureView {
  readonly width: number;
  readonly height: number;
  readonly map: PictureMapData;
  /** The shortest route. Empty if there is none, and absent if it is too long to show. */
  readonly line?: readonly Spot[];
  /** Absent if the page has it already. */
  readonly copy?: PictureCopy;
}

interface ReadFile {
  readonly fileName: string;
  readonly provenance: Provenance;
  readonly picture?: PictureView;
  /** Set for a PDF of several pages, of which none was chosen. The first was read. */
  readonly pages?: number;
}

export interface ReadMaze extends ReadFile, OpenMaze {
  readonly question?: undefined;
}

/** A file that cannot be read until the user answers a question. Its maze is only for display, and has no id. */
export interface UnsettledFile extends ReadFile {
  readonly question: Fault;
  readonly data: MazeData;
}

export type Reading = ReadMaze | UnsettledFile;

/** A file that the command line or the system has handed over. */
export type PendingReading = Reading & {
  readonly toEdit?: boolean;
  /** Lines of the mouse protocol, to be watched on it. */
  readonly mouseScript?: string;
};

export interface ExportOrder {
  readonly maze: MazeId;
  readonly format: string;
  readonly options: ExportOptions;
  /** Leaves out of a picture the traps that the game hides, for a player who must not see them. */
  readonly hideTraps?: boolean;
  /** For the format `html`. */
  readonly challenge?: Challenge;
  /** The language of the printed words. In the browser host, main's language may differ from the player's. */
  readonly language?: Language;
}

/** A book as the dialog edits it and the database keeps it. It refers to nothing outside itself. */
export type BookRequest = Omit<BookOrder, 'include' | 'entries'> & {
  readonly include?: readonly OwnMaze[];
  readonly changes?: MazeChanges;
};

/** A page, a picture or the first lines; none of them if the maze is too large or the format is binary. */
export interface ExportPreview {
  readonly page?: PrintPage;
  readonly png?: Uint8Array;
  readonly text?: string;
  /** What the format cannot hold. */
  readonly losses: readonly Remark[];
  /** What the maze is exported as. Absent where the choice would change nothing. */
  readonly printAs?: PrintAs;
  /** Whether `hideTraps` has left something out. */
  readonly hidesTraps?: boolean;
}

/** A file that main has made. It has either saved it, or hands over the bytes for the browser to download. */
export interface Delivery {
  readonly name: string;
  readonly bytes?: Uint8Array;
  /** A second file to download, which belongs in the same folder. */
  readonly companion?: NamedBytes;
}

/** The channels for importing, exporting and printing. */
export interface ExchangeContract {
  /**
   * Reads a file again with other options. `file` is the job that first opened it. `hasCopy` leaves the picture's
   * pixels out of the reply.
   */
  'import.reread': { request: { job: JobId; file: JobId; options: ImportOptions; hasCopy?: boolean }; reply: Reading };
  /** That file's own picture with the route on it, as a PNG. */
  'export.route': { request: { job: JobId; file: JobId; options: ImportOptions }; reply: Delivery | null };
  /** Every export replies with null if the user cancels the system's save dialog. */
  'export.file': { request: ExportOrder & { job: JobId }; reply: Delivery | null };
  /** A GIF that the page has made. `title` suggests the file's name. */
  'export.gif': { request: { title: string; bytes: Uint8Array }; reply: Delivery | null };
  'export.preview': { request: ExportOrder & { job: JobId }; reply: ExportPreview };
  'export.book': { request: { job: JobId; order: BookRequest }; reply: Delivery | null };
  'export.cover': { request: { job: JobId; order: BookRequest }; reply: Delivery | null };
  'export.coverPage': { request: { job: JobId; order: BookRequest }; reply: PrintPage };
  'export.bookOutline': { request: { job: JobId; order: BookRequest }; reply: BookOutline };
  /** Pages count from 0. */
  'export.bookPage': { request: { job: JobId; order: BookRequest; page: number }; reply: PrintPage };
  /** Converts a PNG or a JPEG to a bitmap for the start or the finish of a book's mazes. */
  'export.bookPicture': { request: { job: JobId; name: string; bytes: Uint8Array }; reply: Bitmap };
  /** Converts any picture to a small PNG for a book's `art`. */
  'export.bookArt': { request: { job: JobId; name: string; bytes: Uint8Array }; reply: Uint8Array };
}
