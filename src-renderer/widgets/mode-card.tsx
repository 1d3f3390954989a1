import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, RenderableProps, VNode } from 'preact';

type CardProps = RenderableProps<{
  id: string;
  title: string;
  about: string;
  icon: LucideIcon;
  tally?: ComponentChildren;
}>;

export function ModeCard({ id, title, about, icon: Icon, tally, children }: CardProps): VNode {
  return (
    <section class="mode" aria-label={title}>
      <header>
        <Icon size={22} aria-hidden />
        <h3>{title}</h3>
        <span class="tally" data-testid={`tally-${id}`}>
          {tally}
        </span>
      </header>
      <p class="muted">{about}</p>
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
