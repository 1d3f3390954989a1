import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { ROUTE_COLOURS } from '#shared/maze/picture-map';
import { t } from '#shared/text/translate';
import { hasBothEnds } from './file-reading';
import type { ImportPreview } from './import-preview';
import type { End } from './picture-tools';

/** Says in large letters what the player is to do next, or what came of it. */
export function ImportPrompt({ preview }: { preview: ImportPreview }): VNode | null {
  const { reading, asks } = preview;
  const { picture, provenance } = reading.latest.value;
  if (asks === 'wallOrFloor') {
    const answer = (label: string, invert: boolean): VNode => (
      <Button label={label} kind="outlined" disabled={reading.isBusy} onClick={() => preview.reshape({ invert })} />
    );
    return (
      <Banner headline={t('preview.prompt.wallOrFloor')}>
        <div class="choices">
          {answer(t('preview.prompt.keepWalls'), provenance.inverted)}
          {answer(t('preview.prompt.swapWalls'), !provenance.inverted)}
        </div>
      </Banner>
    );
  }
  if (picture) return <PicturePrompt preview={preview} />;
  return asks === 'ends' ? <EndPrompt end={preview.placing.value} /> : null;
}

function PicturePrompt({ preview }: { preview: ImportPreview }): VNode {
  const { reading, tools } = preview;
  const { tool } = tools;
  const hint = t(`preview.hint.${tool}`);
  if (!hasBothEnds(reading.ends)) {
    // The reading under way may find the ends by itself.
    if (reading.isBusy && tool === 'start') return <Banner headline={t('preview.reading')} />;
    if (tool === 'start' || tool === 'exit') return <EndPrompt end={tool} />;
    return <Banner headline={t(`preview.tool.${tool}`)} hint={hint} />;
  }
  if (reading.isBusy) return <Banner headline={t('preview.prompt.looking')} hint={hint} />;
  const { question, picture } = reading.latest.value;
  const outcome = question ? 'notFound' : picture?.line?.length === 0 ? 'none' : 'found';
  return <Banner headline={t(`preview.prompt.${outcome}`)} hint={hint} />;
}

function EndPrompt({ end }: { end: End }): VNode {
  return <Banner headline={t(`preview.prompt.${end}`)} end={end} />;
}

function Banner(props: { headline: string; hint?: string; end?: End; children?: VNode }): VNode {
  const { headline, hint, end, children } = props;
  return (
    <div ref={useInset('top')} class="card import-prompt" role="status">
      <strong class={end && 'asking'} style={end && { '--dot': ROUTE_COLOURS[end] }} data-testid="prompt">
        {headline}
      </strong>
      {hint && <span class="muted">{hint}</span>}
      {children}
    </div>
  );
}
