import { useId, type ReactNode } from 'react';
import styles from './options.module.css';

export interface Switch {
  on: boolean;
  toggle: () => void;
}

export function Toggle({ label, on, toggle }: Switch & { label: string }): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className={styles.toggle}
      onClick={toggle}
    >
      {label}
    </button>
  );
}

/** Options that stay out of the way until they are wanted. */
export function Drawer({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.drawer}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface OptionsProps<Value> {
  legend: string;
  /** The id of a text that explains the choice. */
  describedBy?: string;
  values: readonly Value[];
  value: Value;
  labelOf: (value: Value) => ReactNode;
  onChange: (value: Value) => void;
}

/** Radio buttons, with the chosen one ringed. */
export function Options<Value extends string | number | boolean | null>(
  props: OptionsProps<Value>,
): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.options} aria-describedby={props.describedBy}>
      <legend>{props.legend}</legend>
      {props.values.map((value) => (
        <label key={String(value)}>
          <input
            type="radio"
            name={name}
            className={styles.ring}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {props.labelOf(value)}
        </label>
      ))}
    </fieldset>
  );
}
