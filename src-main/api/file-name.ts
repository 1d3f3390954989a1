import type { MazeData } from '#shared/maze/maze';

/** `extension` has its dot, and is kept whole however long the name is. */
export function safeFileName(wanted: string, extension: string): string {
  const safe = wanted.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, '_').trim();
  return ([...safe].slice(0, 60).join('') || 'maze') + extension;
}

export function fileNameFor({ name, recipe, width, height }: MazeData, extension: string): string {
  return safeFileName(name || ['maze', `${width}x${height}`, recipe?.seed].filter(Boolean).join('-'), extension);
}
