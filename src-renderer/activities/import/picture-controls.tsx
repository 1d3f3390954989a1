import { ChevronLeft, ChevronRight, Crop, Eraser, Flag, type LucideIcon, MapPin, Minus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { t } from '#shared/text/translate';
import type { ImportPreview } from './import-preview';
import { PICTURE_TOOLS, type PictureTool } from './picture-tools';

const ICONS: Readonly<Record<PictureTool, LucideIcon>> = {
  start: MapPin,
  exit: Flag,
  crop: Crop,
  wipe: Eraser,
  wall: Minus,
};

export function PictureControls({ preview }: { preview: ImportPreview }): VNode {
  const { reading, tools } = preview;
  const choose = (tool: PictureTool): void => {
    tools.choose(tool);
    if (tools.draws) preview.showing.value = 'picture';
  };
  return (
    <>
      {reading.pages > 1 && <PageChooser preview={preview} />}
      <div class="picture-tools">
        {PICTURE_TOOLS.map((tool) => {
          const Icon = ICONS[tool];
          return (
            <button
              key={tool}
              type="button"
              class="button plain tool"
              aria-pressed={tool === tools.tool}
              onClick={() => choose(tool)}
            >
              <Icon aria-hidden />
              {t(`preview.tool.${tool}`)}
            </button>
          );
        })}
        <div class="row">
          <CommandButton id="undo" label={t('preview.undo')} showLabel="never" cost="" />
          <CommandButton id="redo" showLabel="never" />
        </div>
      </div>
    </>
  );
}

function PageChooser({ preview: { reading, tools } }: { preview: ImportPreview }): VNode {
  const { pages: total } = reading;
  const { page = 1 } = reading.options;
  const step = (icon: LucideIcon, label: string, to: number): VNode => (
    <Button
      icon={icon}
      label={label}
      showLabel="never"
      disabled={to < 1 || to > total}
      onClick={() => tools.turnTo(to)}
    />
  );
  return (
    <div class="row page-chooser">
      {step(ChevronLeft, t('booklet.previous'), page - 1)}
      <select
        aria-label={t('preview.page')}
        value={page}
        onChange={({ currentTarget }) => tools.turnTo(Number(currentTarget.value))}
      >
        {Array.from({ length: total }, (_, at) => (
          <option key={at} value={at + 1}>
            {t('booklet.page', { page: at + 1, total })}
          </option>
        ))}
      </select>
      {step(ChevronRight, t('booklet.next'), page + 1)}
    </div>
  );
}
