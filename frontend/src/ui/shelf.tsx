import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pages } from '../platform/api/use-pages';
import { Button } from './button';
import { ButtonRow } from './button-row';
import { Loaded } from './loaded';
import { Empty } from './notices';
import styles from './shelf.module.css';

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

interface ShelfProps<Item> {
  title: string;
  empty: string;
  list: Pages<Item>;
  /** Such as a filter. They go between the heading and the list. */
  controls?: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A list of cards under a heading. */
export function Shelf<Item extends { id: string }>({
  title,
  empty,
  list,
  controls,
  children,
}: ShelfProps<Item>): ReactNode {
  return (
    <section aria-label={title} className={styles.shelf}>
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
