import type { Pixels } from '#main/formats/pixels';
import { UserError } from '#shared/text/user-error';
import { checkPixelCount } from '../png/format';
import { kit } from './kit';

/** How finely to draw: at `zoom`, but with a longer side of about `side` pixels or more, and `area` pixels at most. */
export interface Fineness {
  readonly zoom: number;
  readonly side?: number;
  readonly area?: number;
}

/** What each thread is given. */
interface Orders {
  readonly SVG: Fineness & { readonly svg: string; readonly maxEmbedded: number };
  readonly PDF: Fineness & { readonly pdf: Uint8Array; readonly page?: number };
}

export interface Drawing extends Pixels {
  /** Pixels to one of the drawing's own units. */
  readonly zoom: number;
}

export type Answer =
  | Drawing
  | { readonly refusal: 'choosePage' | 'noPage' | 'password'; readonly values: Record<string, number> }
  | { readonly refusal: 'embedded'; readonly width: number; readonly height: number };

/** For a drawing that has no pixels of its own. */
export const FINENESS = { side: 1600, area: 12e6 } as const;
/** With the start of the program, a refusal comes within five seconds. */
const SECONDS = 4;
const CHECK_MS = 100;

let lastDrawing: Promise<unknown> = Promise.resolve();

/**
 * A small file can ask for hours of drawing. A thread can be ended at any point, and takes the renderer's memory and
 * half-changed state with it. Drawings take turns, so that many at once do not use up each other's time.
 */
export function drawInThread<Kind extends keyof Orders>(
  kind: Kind,
  order: Orders[Kind],
  name: string,
  seconds = SECONDS,
): Promise<Drawing> {
  const drawing = lastDrawing.then(() => draw(kit().threadFiles[kind], order, name, seconds));
  lastDrawing = drawing.then(
    () => {},
    () => {},
  );
  return drawing;
}

async function draw(threadFile: string, order: Fineness, name: string, seconds: number): Promise<Drawing> {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // The flags and NODE_OPTIONS of a program that uses the library, such as --input-type, may not suit a thread.
  const thread = new Worker(threadFile, { workerData: order, execArgv: [], env: {} });
  const isLate = deadlineIn(seconds);
  let timer: NodeJS.Timeout | undefined;
  try {
    const answer = await new Promise<Answer>((resolve, reject) => {
      thread.once('message', resolve).on('error', reject);
      timer = setInterval(() => isLate() && reject(new UserError('import.tooSlow', { name })), CHECK_MS);
    });
    if (!('refusal' in answer)) return answer;
    if (answer.refusal !== 'embedded') throw new UserError(`import.${answer.refusal}`, { name, ...answer.values });
    checkPixelCount(answer.width, answer.height);
    throw new RangeError('no pixels');
  } finally {
    clearInterval(timer);
    await thread.terminate();
  }
}

/** The process must also have worked for half of that time, or a busy machine would refuse an ordinary file. */
function deadlineIn(seconds: number): () => boolean {
  const [end, usedBefore] = [performance.now() + 1000 * seconds, process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usedBefore);
    return performance.now() >= end && (user + system) / 1e6 >= seconds / 2;
  };
}
