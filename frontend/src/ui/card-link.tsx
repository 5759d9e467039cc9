import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './card-link.module.css';
import { Icon } from './icon';

interface CardLinkProps {
  to: string;
  headline: string;
  /** Written large at the far end. */
  figure?: string;
  children: ReactNode;
}

export function CardLink({ to, headline, figure, children }: CardLinkProps): ReactNode {
  return (
    <Link to={to} className={styles.card}>
      <span>
        <strong>{headline}</strong>
        {children}
      </span>
      {figure && <b>{figure}</b>}
      <Icon name="arrow" />
    </Link>
  );
}
