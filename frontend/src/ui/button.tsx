import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';
import { Icon } from './icon';

export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

/** A note stuck on the board, which leads to something that is waiting. */
export function StickyLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.note}>
      {children}
      <Icon name="arrow" />
    </Link>
  );
}

interface Look {
  /** A `bare` one is its text alone, for its surroundings to style. */
  look?: 'filled' | 'outlined' | 'quiet' | 'bare';
}

type ButtonProps = Look & Omit<ComponentProps<'button'>, 'className'> & { busy?: boolean };

/** A `busy` button ignores clicks, but unlike a disabled one it keeps the focus. */
export function Button({ look = 'outlined', busy, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={styles[look]}
      aria-disabled={busy}
      onClick={busy ? undefined : onClick}
      {...props}
    />
  );
}

type ButtonLinkProps = Look & Omit<ComponentProps<typeof Link>, 'className'>;

export function ButtonLink({ look = 'outlined', ...props }: ButtonLinkProps): ReactNode {
  return <Link className={styles[look]} {...props} />;
}
