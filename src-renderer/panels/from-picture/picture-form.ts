import { signal } from '@preact/signals';
import type { PictureMazeOrder, SourcePicture } from '#shared/ipc/picture-mazes';
import type { DepictionKind } from '#shared/maze/depiction';
import { freshSeed } from '#shared/maze/seed';

export interface PictureForm {
  readonly picture?: SourcePicture;
  readonly kind: DepictionKind;
  /** Each kind needs another number of cells, and remembers its own. */
  readonly sides: Readonly<Record<DepictionKind, number>>;
  /** Absent while it is left to the program. */
  readonly threshold?: number;
  readonly seed: string;
}

/** The longer side in cells: from what still shows a picture to what a pencil can still solve on one page. */
export const SIDE_RANGES: Readonly<Record<DepictionKind, { min: number; max: number }>> = {
  shape: { min: 10, max: 90 },
  shade: { min: 30, max: 140 },
  reveal: { min: 20, max: 120 },
};

/** This lives outside the dialog, so that the dialog opens again as it was left. */
export const pictureForm = signal<PictureForm>({
  kind: 'shape',
  sides: { shape: 26, shade: 70, reveal: 56 },
  seed: freshSeed(),
});

export function changeForm(changes: Partial<PictureForm>): void {
  pictureForm.value = { ...pictureForm.value, ...changes };
}

/** Only Shade can show a picture that has no figure. */
export function takePicture(picture: SourcePicture): void {
  changeForm({ picture, threshold: undefined, ...(picture.threshold === undefined && { kind: 'shade' }) });
}

export function orderOf({ picture, kind, sides, threshold, seed }: PictureForm): PictureMazeOrder | undefined {
  const ofFigure = kind !== 'shade' && { threshold };
  return picture && { pixels: picture.pixels, kind, longerSide: sides[kind], seed, ...ofFigure };
}
