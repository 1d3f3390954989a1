import type { VNode } from 'preact';
import { PictureField } from '#renderer/widgets/picture-field.tsx';
import { t } from '#shared/text/translate';

const MAIN_FORMATS = ['pdf', 'png', 'svg', 'html'] as const;
type MainFormat = (typeof MAIN_FORMATS)[number];

const WALLS = 'M8 0h24v24M24 32H0V0M0 16h8V8h8M16 16h8V0M8 24h8v-8M24 32v-8';

/** One small maze: on a sheet of paper, in pixels, as lines with handles, and on a phone. */
const PICTURES: Readonly<Record<MainFormat, VNode>> = {
  pdf: (
    <>
      <path class="paper" d="M7 2h36l10 10v46H7z" />
      <path class="ink" d="M14 10h18" />
      <path class="ink" d={WALLS} transform="translate(14 19)" />
    </>
  ),
  png: (
    <>
      <rect x="3" y="3" width="54" height="54" rx="5" />
      <path
        d={WALLS}
        transform="translate(10.8 10.8) scale(1.2)"
        stroke-width="3.4"
        stroke-dasharray="3.4 0.6"
        stroke-linecap="butt"
      />
    </>
  ),
  svg: (
    <>
      <path d={WALLS} transform="translate(7.6 7.6) scale(1.4)" stroke-width="1.2" />
      <path class="handles" d="M4.6 4.6h6v6h-6zM49.4 4.6h6v6h-6zM4.6 49.4h6v6h-6zM38.2 49.4h6v6h-6zM27 27h6v6h-6z" />
    </>
  ),
  html: (
    <>
      <rect x="12" y="1" width="36" height="58" rx="6" />
      <path d={WALLS} transform="translate(17.2 15) scale(0.8)" stroke-width="2" />
      <path d="M26 53h8" />
    </>
  ),
};

export function isMainFormat(id: string): id is MainFormat {
  return MAIN_FORMATS.some((main) => main === id);
}

/** The formats that Export starts with. */
export function FormatField({ value, onChange }: { value: string; onChange: (format: string) => void }): VNode {
  const choices = MAIN_FORMATS.map((id) => ({
    id,
    title: id.toUpperCase(),
    detail: t(`exporting.goodFor.${id}`),
    picture: (
      <svg class="format-picture" viewBox="0 0 60 60" aria-hidden="true">
        {PICTURES[id]}
      </svg>
    ),
  }));
  return <PictureField label={t('exporting.saveAs')} choices={choices} value={value} onChange={onChange} takesFocus />;
}
