import { useId, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import styles from './form.module.css';

interface FormProps {
  onSubmit: () => void;
  /** While it is, the form cannot be sent again. */
  busy?: boolean;
  children: ReactNode;
}

/** The answer may come between the two clicks, and then the form is no longer busy. */
function ignoreSecondClick(event: MouseEvent): void {
  const submits = event.target instanceof Element && event.target.closest('[type=submit]');
  if (submits && event.detail > 1) event.preventDefault();
}

/** Validates nothing itself: the browser's complaints would not be in the site's language. */
export function Form({ onSubmit, busy, children }: FormProps): ReactNode {
  return (
    <form
      noValidate
      className={styles.form}
      onClick={ignoreSecondClick}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  /** Why the value will not do. It takes the hint's place. */
  fault?: string | false;
  onChange: (value: string) => void;
  /** Goes beside the input. */
  children?: ReactNode;
}

export function Field({ label, hint, fault, onChange, children, ...props }: FieldProps): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div>
        <input
          id={id}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault || hint ? noteId : undefined}
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
          {...props}
        />
        {children}
      </div>
      {fault && (
        <strong id={noteId} role="alert">
          {fault}
        </strong>
      )}
      {!fault && hint && <small id={noteId}>{hint}</small>}
    </div>
  );
}
