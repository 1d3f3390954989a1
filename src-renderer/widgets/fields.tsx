import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { today } from '#shared/game/daily';
import { type TextKey, t } from '#shared/text/translate';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface FieldChoice<Id extends string> {
  readonly id: Id;
  readonly title: string;
}

/** Each choice is titled by the text `GROUP.ID`. The type admits only a group that has a text for every id. */
export function choicesOf<const Id extends string, Group extends string>(
  ids: readonly Id[],
  group: `${Group}.${Id}` extends TextKey ? Group : never,
): FieldChoice<Id>[] {
  return ids.map((id) => ({ id, title: t(`${group}.${id}` as TextKey) }));
}

function Field({ label, children }: { label: string; children: (id: string) => ComponentChildren }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

/**
 * The value may be NaN or out of range, and the form then refuses to submit. With a placeholder the field may stay
 * empty.
 */
export function NumberField({
  label,
  value,
  onChange,
  min,
  max,
  step,
  placeholder,
}: FieldProps<number> & { min: number; max: number; step?: 'any'; placeholder?: string }): VNode {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          required={placeholder === undefined}
          placeholder={placeholder}
          min={min}
          max={max}
          step={step}
          value={Number.isNaN(value) ? '' : value}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}

/** A slider. `children` stand at the end of the label's line. */
export function RangeField(
  props: FieldProps<number> & { min: number; max: number; hint?: string; children?: ComponentChildren },
): VNode {
  const { label, hint, children, onChange, ...range } = props;
  const id = useId();
  return (
    <div class="field range-field">
      <label for={id}>{label}</label>
      <span>{children}</span>
      <input id={id} type="range" {...range} onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)} />
      {hint && <p class="muted">{hint}</p>}
    </div>
  );
}

export function TextField(
  props: FieldProps<string> & { maxLength: number; placeholder?: string; autofocus?: boolean },
): VNode {
  const { label, onChange, ...rest } = props;
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          spellcheck={false}
          {...rest}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function LinesField({ label, onChange, ...rest }: FieldProps<string> & { maxLength: number }): VNode {
  return (
    <Field label={label}>
      {(id) => (
        <textarea
          id={id}
          rows={2}
          spellcheck={false}
          {...rest}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface SelectProps<Id extends string> extends FieldProps<Id> {
  readonly choices: readonly FieldChoice<Id>[];
  /** Listed last, under the reason why they cannot be chosen now. */
  readonly barred?: { readonly reason: string; readonly choices: readonly FieldChoice<Id>[] };
}

export function SelectField<Id extends string>({ barred, ...props }: SelectProps<Id>): VNode {
  const option = ({ id, title }: FieldChoice<Id>, disabled = false): VNode => (
    <option key={id} value={id} disabled={disabled}>
      {title}
    </option>
  );
  return (
    <Field label={props.label}>
      {(id) => (
        <select id={id} value={props.value} onChange={({ currentTarget }) => props.onChange(currentTarget.value as Id)}>
          {props.choices.map((choice) => option(choice))}
          {barred && <optgroup label={barred.reason}>{barred.choices.map((choice) => option(choice, true))}</optgroup>}
        </select>
      )}
    </Field>
  );
}

/**
 * Radio buttons that look like one switch. Set `takesFocus` on a dialog's first field, so that the chosen option gets
 * the focus.
 */
export function SwitchField<Id extends string>(
  props: FieldProps<Id> & { choices: readonly FieldChoice<Id>[]; takesFocus?: boolean },
): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.choices.map(({ id, title }) => (
          <label key={id}>
            <input
              type="radio"
              name={name}
              checked={id === props.value}
              autofocus={props.takesFocus && id === props.value}
              onChange={() => props.onChange(id)}
            />
            {title}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function CheckField({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => {
          // The tick follows `value` alone, since a change may be asked about or refused.
          currentTarget.checked = value;
          onChange(!value);
        }}
      />
      {label}
    </label>
  );
}

export function ColourField({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <Field label={label}>
      {(id) => (
        <input id={id} type="color" value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
      )}
    </Field>
  );
}

/** Any day up to today. */
export function DayField({ day, onChange }: { day: string; onChange: (day: string) => void }): VNode {
  return (
    <input
      type="date"
      aria-label={t('daily.day')}
      max={today()}
      value={day}
      onChange={({ currentTarget }) => currentTarget.validity.valid && onChange(currentTarget.value || today())}
    />
  );
}
