import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, RenderableProps, VNode } from 'preact';
import type { TextKey } from '#shared/text/translate';
import { t } from '#shared/text/translate';

type CardProps = RenderableProps<{
  /** Its title and description are the texts `modes.ID.title` and `modes.ID.about`. */
  id: Extract<TextKey, `modes.${string}.about`> extends `modes.${infer Id}.about` ? Id : never;
  icon: LucideIcon;
  tally?: ComponentChildren;
}>;

export function ModeCard({ id, icon: Icon, tally, children }: CardProps): VNode {
  return (
    <section class="mode" aria-label={t(`modes.${id}.title`)}>
      <header>
        <Icon size={22} aria-hidden />
        <h3>{t(`modes.${id}.title`)}</h3>
        <span class="tally" data-testid={`tally-${id}`}>
          {tally}
        </span>
      </header>
      <p class="muted">{t(`modes.${id}.about`)}</p>
      {children}
    </section>
  );
}

type PickProps = RenderableProps<{ name: string; label?: string; onClick: () => unknown }>;

/** A button with a name, and under it how that has gone so far. */
export function PickButton({ name, label, onClick, children }: PickProps): VNode {
  return (
    <button type="button" class="button outlined pick" title={label} onClick={onClick}>
      <strong>{name}</strong>
      <small>{children}</small>
    </button>
  );
}
