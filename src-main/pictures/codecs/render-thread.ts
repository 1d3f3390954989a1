import type { Pixels } from '#shared/drawing/pixels';
import { UserError } from '#shared/text/user-error';
import { checkPixelCount } from '../png/format';
import { kit } from './kit';

/** Render at `zoom`, raised until the longer side is about `side` pixels, and limited to `area` pixels. */
export interface RenderSize {
  readonly zoom: number;
  readonly side?: number;
  readonly area?: number;
}

interface RenderRequests {
  readonly SVG: RenderSize & { readonly svg: string; readonly maxEmbedded: number };
  readonly PDF: RenderSize & { readonly pdf: Uint8Array; readonly page?: number };
}

export interface Rendering extends Pixels {
  /** Pixels per unit of the SVG or PDF. */
  readonly zoom: number;
}

export type RenderReply =
  | Rendering
  | { readonly refusal: 'choosePage' | 'noPage' | 'password'; readonly values: Record<string, number> }
  | { readonly refusal: 'embedded'; readonly width: number; readonly height: number };

/** The resolution for vector drawings. */
export const VECTOR_SIZE = { side: 1600, area: 12e6 } as const;
/** Including the program's start, a file that is too slow is refused within five seconds. */
const SECONDS = 4;
const CHECK_MS = 100;

let queue: Promise<unknown> = Promise.resolve();

/**
 * A small SVG or PDF can take hours to render, so it runs in a thread that can be stopped, which also frees its memory.
 * Files are rendered one at a time, so that they do not use up each other's time limit.
 */
export function renderInThread<Kind extends keyof RenderRequests>(
  kind: Kind,
  request: RenderRequests[Kind],
  name: string,
  seconds = SECONDS,
): Promise<Rendering> {
  const drawing = queue.then(() => draw(kit().threadFiles[kind], request, name, seconds));
  queue = Promise.allSettled([drawing]).then(() => {});
  return drawing;
}

async function draw(threadFile: string, request: RenderSize, name: string, seconds: number): Promise<Rendering> {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // Do not inherit flags or NODE_OPTIONS from a program that uses our library: --input-type would break a thread.
  const thread = new Worker(threadFile, { workerData: request, execArgv: [], env: {} });
  const isLate = deadlineIn(seconds);
  let timer: NodeJS.Timeout | undefined;
  try {
    const reply = await new Promise<RenderReply>((resolve, reject) => {
      thread.once('message', resolve).on('error', reject);
      timer = setInterval(() => isLate() && reject(new UserError('import.tooSlow', { name })), CHECK_MS);
    });
    if (!('refusal' in reply)) return reply;
    if (reply.refusal !== 'embedded') throw new UserError(`import.${reply.refusal}`, { name, ...reply.values });
    checkPixelCount(reply.width, reply.height);
    throw new RangeError('no pixels');
  } finally {
    clearInterval(timer);
    await thread.terminate();
  }
}

/** The process must also have used half that much CPU time, or a busy machine would refuse an ordinary file. */
function deadlineIn(seconds: number): () => boolean {
  const [end, usedBefore] = [performance.now() + 1000 * seconds, process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usedBefore);
    return performance.now() >= end && (user + system) / 1e6 >= seconds / 2;
  };
}
