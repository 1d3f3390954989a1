import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { FieldChoice } from './fields';
import './picture-field.css';

export interface PictureChoice<Id extends string> extends FieldChoice<Id> {
  readonly picture?: ComponentChildren;
  /** A second, quieter line under the title. */
  readonly detail?: string;
}

interface PictureFieldProps<Id extends string> {
  readonly label: string;
  readonly choices: readonly PictureChoice<Id>[];
  /** It may be none of the choices. */
  readonly value: string | undefined;
  readonly onChange: (id: Id) => void;
  /** For many small pictures: only the chosen one is named, beside the label. */
  readonly isCompact?: boolean;
  /** Set on a dialog's first field, so that the focus starts on the chosen picture and not on the first. */
  readonly takesFocus?: boolean;
  /** Buttons that end the row. */
  readonly children?: ComponentChildren;
}

/** Radio buttons that show what they stand for. */
export function PictureField<Id extends string>(props: PictureFieldProps<Id>): VNode {
  const { choices, value, isCompact } = props;
  const name = useId();
  return (
    <fieldset class={`field picture-field ${isCompact ? 'compact' : ''}`}>
      <legend>
        {props.label}
        {isCompact && <strong aria-hidden="true">{choices.find(({ id }) => id === value)?.title}</strong>}
      </legend>
      <div class="picture-choices">
        {choices.map(({ id, title, picture, detail }) => (
          <label key={id} title={isCompact ? title : undefined}>
            <input
              type="radio"
              name={name}
              value={id}
              checked={id === value}
              autofocus={props.takesFocus && id === value}
              onChange={() => props.onChange(id)}
            />
            {picture}
            <span class={isCompact ? 'unseen' : undefined}>{title}</span>
            {detail && <small>{detail}</small>}
          </label>
        ))}
        {props.children}
      </div>
    </fieldset>
  );
}
