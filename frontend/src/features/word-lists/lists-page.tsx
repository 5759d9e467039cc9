import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { isolate } from '../../platform/i18n/format';
import { useOpenedLists, type Choice } from '../../play/dictionaries/choice';
import { languageName } from '../../play/dictionaries/names';
import { useUploads } from '../../play/dictionaries/use-dictionary';
import { CardLink } from '../../ui/cards';
import { Empty, Loaded } from '../../ui/notices';
import { Columns, Page, Panel } from '../../ui/page';
import { useImport } from './import-draft';
import { ImportPage } from './import-page';
import { listLimits } from './list-notes';
import { NewList } from './new-list';
import styles from './word-lists.module.css';

function Cards({ lists }: { lists: (Choice & Partial<Dictionary>)[] }): ReactNode {
  const { t, i18n } = useTranslation();
  return (
    <ul className={styles.cards}>
      {lists.map(({ id, name = '', language, wordCount, expiresAt }) => (
        <li key={id}>
          <CardLink to={`/lists/${id}`} headline={isolate(name)}>
            <small>
              {languageName(language, i18n.language)}
              {wordCount !== undefined && ` · ${t('dictionaries.words', { count: wordCount })}`}
            </small>
            {expiresAt && <small>{t('lists.until', { when: new Date(expiresAt) })}</small>}
          </CardLink>
        </li>
      ))}
    </ul>
  );
}

function Overview({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const uploads = useUploads();
  const others = useOpenedLists().filter(({ id }) => uploads.data?.every((one) => one.id !== id));

  return (
    <Page title={t('lists.title')} intro={t('lists.intro')}>
      <Columns>
        {children}
        <Panel title={t('lists.yours')}>
          <Loaded query={uploads}>
            {(lists) => (
              <>
                {lists.length === 0 ? <Empty>{t('lists.none')}</Empty> : <Cards lists={lists} />}
                <p>{t('lists.quota', { ...listLimits, used: lists.length })}</p>
              </>
            )}
          </Loaded>
          {others.length > 0 && (
            <>
              <h2>{t('lists.opened')}</h2>
              <Cards lists={others} />
            </>
          )}
        </Panel>
      </Columns>
    </Page>
  );
}

export default function ListsPage(): ReactNode {
  const unsaved = useImport();
  const [search] = useSearchParams();
  const isPreview = unsaved !== undefined && search.has('preview');
  const area = useRef<HTMLDivElement>(null);
  const wasPreview = useRef(isPreview);

  // Each of the two steps takes away the control that led to it.
  useEffect(() => {
    if (isPreview === wasPreview.current) return;
    wasPreview.current = isPreview;
    area.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isPreview]);

  return (
    <div ref={area} tabIndex={-1}>
      {isPreview ? (
        <ImportPage current={unsaved} />
      ) : (
        <Overview>
          <NewList unsaved={unsaved} />
        </Overview>
      )}
    </div>
  );
}
