import type { ComponentChildren, VNode } from 'preact';
import './picture-card.css';

interface PictureCardProps {
  readonly name: string;
  /** A few words under the name, where a picture cannot say how the card differs from its neighbours. */
  readonly line?: string;
  /** A canvas, an image or an `svg`. It is cropped to fill the card, so keep its subject in the middle. */
  readonly picture: ComponentChildren;
  /** How far the player has come, in a few signs. */
  readonly tally?: ComponentChildren;
  /** Gives the tally the test handle `tally-ID`. */
  readonly id?: string;
  readonly tooltip?: string;
  readonly onClick: () => unknown;
  /** Second choices, each a `CardChoice`, shown more quietly under the card. */
  readonly children?: ComponentChildren;
}

/** One thing to do, shown by a picture of it. Put cards side by side in an element of class `picture-cards`. */
export function PictureCard({ name, line, picture, tally, id, tooltip, onClick, children }: PictureCardProps): VNode {
  return (
    <div class="picture-card">
      <button type="button" class="card-face" aria-description={line} title={tooltip} onClick={() => onClick()}>
        <span class="card-picture" aria-hidden="true">
          {picture}
        </span>
        <span class="card-caption">
          <strong>{name}</strong>{' '}
          {tally && (
            <span class="tally" data-testid={id && `tally-${id}`}>
              {tally}
            </span>
          )}
          {line && <small aria-hidden>{line}</small>}
        </span>
      </button>
      {children && (
        <fieldset class="card-choices" aria-label={name}>
          {children}
        </fieldset>
      )}
    </div>
  );
}

interface ChoiceProps {
  /** Its name for a screen reader, where what it shows does not say enough. */
  readonly label?: string;
  readonly tooltip?: string;
  readonly pressed?: boolean;
  readonly onClick: () => unknown;
  readonly children: ComponentChildren;
}

export function CardChoice({ label, tooltip = label, pressed, onClick, children }: ChoiceProps): VNode {
  return (
    <button
      type="button"
      class="card-choice"
      aria-label={label}
      aria-pressed={pressed}
      title={tooltip}
      onClick={() => onClick()}
    >
      {children}
    </button>
  );
}
