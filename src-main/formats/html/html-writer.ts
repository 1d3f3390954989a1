import type { RuleSet } from '#shared/game/rules';
import { GAME_ELEMENT, pageTitleOf, type SentGame } from '#shared/game/sent-page';
import type { Build } from '#shared/grid/build';
import { Maze } from '#shared/maze/maze';
import { cellsOf } from '#shared/maze/recipe';
import type { Remark } from '#shared/text/remark';
import { currentLanguage, t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { adventureIn, classicIn } from '../../engine/search/problem';
import { unlessUnproven } from '../../engine/search/state-search';
import { SOLVERS } from '../../engine/solvers/registry';
import { MazeFileWriter } from '../maze-file/writer';
import { DataWriter, type MazeWriter, type WriteOptions } from '../writer';
import { zlib } from '../zlib';

/** The parts that are the same in every page. */
export interface PageKit {
  /** The content security policy, with the hashes of the style and the script. */
  readonly policy: string;
  readonly icon: string;
  readonly style: string;
  readonly script: string;
  readonly licences: string;
}

export const MAX_PAGE_CELLS = 100_000;
export const MAX_PAGE_BYTES = 1_000_000;
/** The `.maze` file follows this, deflated and in base64, up to a `]`. Never change it: sent pages depend on it. */
export const MAZE_MARK = 'MAZEWRIGHT-FILE[';

/**
 * Writes one HTML file that plays the maze. It holds the maze twice: as a `.maze` file, which every later Mazewright
 * can open, and in the form that the page's own script takes, which is then free to change.
 */
export class HtmlWriter extends DataWriter implements MazeWriter {
  readonly id = 'html';
  readonly summary = 'A page that plays the maze in any browser, offline.';
  readonly extensions: readonly string[] = ['.html', '.htm'];
  readonly kind = 'text';
  readonly keepsShading = true;
  /** Both `losses` and `write` need par, and its search can take seconds. */
  private readonly pars = new WeakMap<Maze, Partial<Record<RuleSet, SentGame['par']>>>();

  constructor(private readonly loadKit = (): PageKit => require('./page-kit.cjs')) {
    super();
  }

  checkSize(width: number, height: number, _options?: WriteOptions, build?: Build): void {
    if (cellsOf({ width, height, grid: build?.kind, floors: build?.floors }) > MAX_PAGE_CELLS)
      throw new UserError('export.tooManyCells', { format: this.id, width, height, limit: MAX_PAGE_CELLS });
  }

  losses(maze: Maze, { rules = 'adventure' }: WriteOptions = {}): Remark[] {
    const par = this.parOf(maze, rules);
    if (par === 'unwinnable') return [{ key: `share.unwinnable.${rules}` }];
    return par === 'unknown' ? [{ key: 'share.page.noPar' }] : [];
  }

  write(whole: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { rules = 'adventure', challenge } = options;
    this.checkSize(whole.grid.width, whole.grid.height, options, whole.grid.build);
    // The game sends only what its dialog shows, and a seed can be any words that the player typed.
    const maze = challenge ? Maze.from({ ...whole.data, name: challenge.title, recipe: undefined }) : whole;
    const { cells, ...data } = maze.data;
    const game: SentGame = {
      ...challenge,
      maze: data,
      rules,
      par: this.parOf(whole, rules),
      language: currentLanguage(),
    };
    const page = Buffer.from(
      htmlOf(this.loadKit(), {
        title: pageTitleOf(data.name) || t('hud.ownMaze'),
        file: packed([...new MazeFileWriter().write(maze)]),
        game: packed([Buffer.from(`${JSON.stringify(game)}\n`), cells]),
      }),
    );
    if (page.length >= MAX_PAGE_BYTES) throw new UserError('pageTooLarge', { limit: MAX_PAGE_BYTES });
    return [page];
  }

  private parOf(maze: Maze, rules: RuleSet): SentGame['par'] {
    const known = this.pars.get(maze) ?? {};
    this.pars.set(maze, known);
    known[rules] ??= provenPar(maze, rules);
    return known[rules];
  }
}

function provenPar(maze: Maze, rules: RuleSet): SentGame['par'] {
  const problem = rules === 'classic' ? classicIn(maze) : adventureIn(maze);
  const found = unlessUnproven(() => SOLVERS.get('optimal').solve(problem) ?? 'unwinnable');
  if (found === 'unwinnable') return found;
  return found && !found.approximate ? found.route.steps : 'unknown';
}

/** Base64 holds no sign that means anything in HTML. It has no padding, which quoted-printable mail would rewrite. */
function packed(chunks: readonly Uint8Array[]): string {
  return zlib().deflateSync(Buffer.concat(chunks)).toString('base64').replaceAll('=', '');
}

function asText(text: string): string {
  return text.replace(/[&<>"'[]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The maze is in `meta` elements, since mail filters and "Save as single file" drop scripts. */
function htmlOf(kit: PageKit, { title, file, game }: Record<'title' | 'file' | 'game', string>): string {
  return `<!doctype html>
<html lang="${currentLanguage()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${kit.policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="mazewright-file" content="${MAZE_MARK}${file}]">
<meta name="${GAME_ELEMENT}" content="${game}">
<title>${asText(title)}</title>
<link rel="icon" href="${kit.icon}">
<style>${kit.style}</style>
</head>
<body>
<main>
<div id="board" role="application"></div>
<div id="screen"><p class="farewell needs-browser">${asText(t('sent.needsBrowser'))}</p></div>
</main>
<script>${kit.script}</script>
<!--
${kit.licences}
-->
</body>
</html>
`;
}
