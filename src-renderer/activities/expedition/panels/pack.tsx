import type { VNode } from 'preact';
import { useShell } from '#renderer/widgets/shell-context';
import { summaryOf, titleOf } from '#shared/text/format';
import { Emblem } from './emblem';

/** The relics that are owned. Each says what it does when pressed, since a finger has no tooltip. */
export function Pack(): VNode {
  const { notices, stage } = useShell();
  return (
    <>
      {stage.activity?.readout?.journey?.relics.map((relic) => {
        const about = `${titleOf(relic)}: ${summaryOf(relic)}`;
        return (
          <button
            key={relic.id}
            type="button"
            class="button plain label-never"
            title={about}
            data-testid="relic"
            onClick={() => notices.inform(about)}
          >
            <Emblem relic={relic} />
          </button>
        );
      })}
    </>
  );
}
