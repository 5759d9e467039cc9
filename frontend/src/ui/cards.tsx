import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Pages } from '../platform/api/queries';
import { Button, ButtonRow } from './button';
import styles from './cards.module.css';
import { Icon } from './icon';
import { Empty, Loaded } from './notices';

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

export function ShowMore({ list }: { list: Pages<unknown> }): ReactNode {
  const { t } = useTranslation();
  if (!list.hasNextPage) return null;
  return (
    <ButtonRow>
      <Button busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
        {t('site.more')}
      </Button>
    </ButtonRow>
  );
}

interface CardListProps<Item> {
  title: string;
  empty: string;
  list: Pages<Item>;
  /** Such as a filter. They go between the heading and the list. */
  controls?: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A list of cards under a heading. */
export function CardList<Item extends { id: string }>({
  title,
  empty,
  list,
  controls,
  children,
}: CardListProps<Item>): ReactNode {
  return (
    <section aria-label={title} className={styles.list}>
      <h2>{title}</h2>
      {controls}
      <Loaded query={list}>
        {(items) =>
          items.length === 0 ? (
            <Empty>{empty}</Empty>
          ) : (
            <ul>
              {items.map((item) => (
                <li key={item.id}>{children(item)}</li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore list={list} />
    </section>
  );
}
