import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../src-shared/text/translate';
import { useEscape, useInset } from '../hooks';
import { Button } from './button';

interface SideCardProps {
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A panel beside the maze, which moves over to make room. Play goes on. */
export function SideCard({ label, onClose, children }: SideCardProps): VNode {
  useEscape(onClose);
  return (
    <section ref={useInset('left')} class="card side-card" aria-label={label}>
      {children}
      <div class="corner">
        <Button icon={X} label={t('close')} showLabel="never" onClick={onClose} />
      </div>
    </section>
  );
}
