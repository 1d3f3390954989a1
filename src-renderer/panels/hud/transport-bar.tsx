import { Film, Pause, Play, StepBack, StepForward, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { SPEEDS, type Transport } from '#renderer/shell/transport';
import type { Viewer } from '#renderer/shell/viewer';
import { Button } from '#renderer/widgets/button.tsx';
import { useEscape } from '#renderer/widgets/hooks';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

export function TransportBar({ viewer }: { viewer: Viewer }): VNode {
  const { director, files } = useApp();
  const { transport, title } = viewer;
  const playing = transport.playing.value;
  const close = (): void => director.closeViewer();
  useEscape(close);
  return (
    <fieldset class="pill transport" aria-label={title}>
      <strong class="transport-title" title={title}>
        {title}
      </strong>
      <Button icon={StepBack} label={t('transport.back')} showLabel="never" onClick={() => transport.step(-1)} />
      <Button
        icon={playing ? Pause : Play}
        label={t(playing ? 'command.pause' : 'transport.play')}
        showLabel="never"
        kind="primary"
        onClick={() => transport.toggle()}
      />
      <Button icon={StepForward} label={t('transport.forward')} showLabel="never" onClick={() => transport.step(1)} />
      <Scrubber transport={transport} />
      <select
        aria-label={t('transport.speed')}
        value={transport.speed.value}
        onChange={({ currentTarget }) => {
          transport.speed.value = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed < 1 ? `1/${1 / speed}` : speed}×
          </option>
        ))}
      </select>
      <Button icon={Film} label={t('transport.gif')} showLabel="never" onClick={() => files.exportGif(viewer)} />
      <Button icon={X} label={t('transport.close')} showLabel="never" onClick={close} />
    </fieldset>
  );
}

function Scrubber({ transport }: { transport: Transport }): VNode {
  const position = transport.position.value;
  const text = transport.timeline.describe(position);
  return (
    <>
      <input
        type="range"
        aria-label={t('transport.position')}
        aria-valuetext={text}
        max={transport.timeline.length}
        value={position}
        onInput={({ currentTarget }) => transport.scrub(currentTarget.valueAsNumber)}
      />
      <span class="muted" data-testid="position">
        {text}
      </span>
    </>
  );
}
