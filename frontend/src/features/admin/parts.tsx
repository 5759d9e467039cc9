// What the sections are built from.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Pages } from '../../platform/api/queries';
import { Button } from '../../ui/button';
import { Empty, Failure, Loaded } from '../../ui/notices';
import styles from './admin.module.css';

/** A lesser line, such as who did a thing and when. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <small className={styles.note}>{children}</small>;
}

export function Moment({ at }: { at: string }): ReactNode {
  const { t } = useTranslation();
  return <time dateTime={at}>{t('admin.moment', { when: new Date(at) })}</time>;
}

interface RowsProps<Item> {
  pages: Pages<Item>;
  empty: string;
  /** Gives an `li` with its key. */
  children: (item: Item) => ReactNode;
}

/** A list, with a button for its next page. */
export function Rows<Item>({ pages, empty, children }: RowsProps<Item>): ReactNode {
  const { t } = useTranslation();
  return (
    <Loaded query={pages}>
      {(items) => (
        <>
          {items.length > 0 && <ul className={styles.rows}>{items.map(children)}</ul>}
          {items.length === 0 && !pages.hasNextPage && <Empty>{empty}</Empty>}
          {pages.hasNextPage && (
            <Button busy={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
              {t('admin.more')}
            </Button>
          )}
          <Failure error={pages.error ?? pages.failureReason} />
        </>
      )}
    </Loaded>
  );
}

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.facts}>{children}</dl>;
}

interface FactProps {
  name: string;
  /** Its words must say so too. */
  trouble?: boolean;
  children: ReactNode;
}

export function Fact({ name, trouble, children }: FactProps): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-trouble={trouble}>{children}</dd>
    </div>
  );
}

export const accountPath = (id: string): string => `/admin/accounts/${encodeURIComponent(id)}`;

export function AccountLink({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <Link to={accountPath(id)}>
      <bdi>{name}</bdi>
    </Link>
  );
}
