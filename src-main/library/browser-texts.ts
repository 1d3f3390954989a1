import exporting from '#shared/text/en/error/export';
import { inBrowser as file } from '#shared/text/en/error/file';
import grid from '#shared/text/en/error/grid';
import { noProof, outOfMemory, unexpected } from '#shared/text/en/error/index';
import library from '#shared/text/en/error/library';
import maze from '#shared/text/en/error/maze';
import pieces from '#shared/text/en/error/pieces';
import recipe from '#shared/text/en/error/recipe';
import run from '#shared/text/en/error/run';
import { inBrowser as usage } from '#shared/text/en/error/usage';
import { page } from '#shared/text/en/printing';

// In the browser bundle this file replaces the English table. It has the errors that can occur there, and an SVG's captions.
const groups = { export: exporting, file, grid, library, maze, pieces, recipe, run, usage };
export const error = { ...groups, noProof, outOfMemory, unexpected };
export const printing = { page };
