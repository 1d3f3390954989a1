import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '#shared/text/translate';
import { Button } from './button';
import { useCloseOtherCards, useEscape, useInset } from './hooks';
import { useShell } from './shell-context';

interface SideCardProps {
  readonly label: string;
  readonly edge?: 'left' | 'right';
  readonly size?: 'narrow' | 'medium' | 'wide';
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A side card with a heading. Closing it closes the viewer. */
export function ViewerCard({ label, size, children }: Omit<SideCardProps, 'onClose'>): VNode {
  const { director } = useShell();
  return (
    <SideCard label={label} size={size} onClose={() => director.closeViewer()}>
      <h2>{label}</h2>
      {children}
    </SideCard>
  );
}

/** A panel beside the maze, which moves over to make room. Play goes on. */
export function SideCard({ label, edge = 'left', size = 'narrow', onClose, children }: SideCardProps): VNode {
  useEscape(onClose);
  useCloseOtherCards(onClose);
  return (
    <section ref={useInset(edge)} class={`card side-card ${edge} ${size}`} aria-label={label}>
      {children}
      <div class="corner">
        <Button icon={X} label={t('close')} showLabel="never" onClick={onClose} />
      </div>
    </section>
  );
}
