import { useId, type ComponentProps, type ReactNode } from 'react';
import { Options } from '../../ui/options';
import styles from './settings.module.css';

type Value = string | boolean | null;

type SettingProps<Choice extends Value> = ComponentProps<typeof Options<Choice>> & {
  hint: string;
  /** Shows what the choice does, or why it could not be made. */
  children?: ReactNode;
};

export function Setting<Choice extends Value>(props: SettingProps<Choice>): ReactNode {
  const { hint, children, ...options } = props;
  const hintId = useId();
  return (
    <div className={styles.setting}>
      <Options {...options} describedBy={hintId} />
      <p id={hintId} className={styles.hint}>
        {hint}
      </p>
      {children}
    </div>
  );
}
