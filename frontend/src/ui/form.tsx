import { useId, useRef, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import styles from './form.module.css';

interface SelectProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  labelOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** For more values than `Options` has room for. */
export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.target.value as Value)}
      >
        {props.values.map((value) => (
          <option key={value} value={value}>
            {props.labelOf(value)}
          </option>
        ))}
      </select>
    </div>
  );
}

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

type FileButtonProps = Pick<ComponentProps<typeof Button>, 'look'> & {
  onFile: (file: File) => void;
};

export function FileButton({ look, onFile }: FileButtonProps): ReactNode {
  const { t } = useTranslation();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onClick={() => chooser.current?.click()}>
        {t('lists.chooseFile')}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // The same file may be chosen again, once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
