import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import {
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { useDebounced } from '../../platform/hooks';
import { isolate } from '../../platform/i18n/format';
import { WordSearch } from '../../play/dictionaries/word-search';
import { Written as InLanguage } from '../../play/letters/marked-letter';
import { Button, ButtonRow } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Empty, Failure, Loaded, Spoken } from '../../ui/notices';
import type { Change, Written } from './edits';
import styles from './entries.module.css';
import { AlreadyListed, EntryDialog } from './entry-dialog';
import { ListProblem } from './list-notes';

const fewWords = 20;
const pageSize = 50;

interface Editing {
  change: (change: Change) => Promise<void>;
  put: (entry: Written, replaces?: string) => Promise<void>;
}

function useEditing(id: string): Editing {
  const { call } = useConnection();
  const queries = useQueryClient();

  async function change(body: Change): Promise<void> {
    const list = await call((api) => api('PATCH /dictionaries/:id/entries', { id, body }));
    queries.setQueryData(['dictionary', id], list);
    void queries.invalidateQueries({ queryKey: ['words', id] });
    await queries.invalidateQueries({ queryKey: ['entries', id] });
  }

  async function put(entry: Written, replaces?: string): Promise<void> {
    if (entry.text !== replaces) {
      const query = { search: entry.text, limit: limits.pageSize };
      const { items } = await call((api) => api('GET /dictionaries/:id/entries', { id, query }));
      // One with the same clue may be this very edit, whose answer was lost.
      if (items.some(({ text, clue }) => text === entry.text && clue && clue !== entry.clue))
        throw new AlreadyListed();
    }
    await change({ put: [{ ...entry, replaces }] });
  }

  return { change, put };
}

function Entry({ entry, language }: { entry: ListEntry; language: Language }): ReactNode {
  return (
    <>
      <span className={styles.text}>
        <InLanguage language={language}>{entry.text}</InLanguage>
      </span>{' '}
      {entry.clue && (
        <span className={styles.clue}>
          <bdi>{entry.clue}</bdi>
        </span>
      )}
    </>
  );
}

/** A saved list's entries, as written and with their clues. Its owner can change them. */
export function SavedEntries({ list, isYours }: { list: Dictionary; isYours: boolean }): ReactNode {
  const { id, language, wordCount } = list;
  const { t } = useTranslation();
  const { call } = useConnection();
  const { change, put } = useEditing(id);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim(), 250);
  const [editing, setEditing] = useState<{ entry?: Written }>();
  const [removed, setRemoved] = useState<Written>();
  const area = useRef<HTMLDivElement>(null);

  const entries = useInfiniteQuery({
    queryKey: ['entries', id, search],
    queryFn: ({ pageParam }) =>
      call((api) =>
        api('GET /dictionaries/:id/entries', {
          id,
          query: { cursor: pageParam, limit: pageSize, search: search || undefined },
        }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const undo = useMutation({
    mutationFn: (entry: Written) => change({ put: [entry] }),
    onSuccess() {
      setRemoved(undefined);
      area.current?.focus({ preventScroll: true });
    },
  });

  // A removed entry takes with it the button that had the focus.
  useEffect(() => {
    if (removed && !editing) area.current?.querySelector<HTMLElement>('p > button')?.focus();
  }, [removed, editing]);

  function edit(entry?: Written): void {
    setRemoved(undefined);
    setEditing({ entry: entry && { text: entry.text, clue: entry.clue } });
  }

  const old = editing?.entry;
  return (
    <div ref={area} tabIndex={-1} className={styles.saved}>
      {(wordCount > fewWords || typed) && <WordSearch value={typed} onChange={setTyped} />}
      {isYours && (
        <div className={styles.tools}>
          <small>{t('lists.entry.tapHint')}</small>
          <Button onClick={() => edit()}>{t('lists.entry.add')}</Button>
        </div>
      )}
      {removed && (
        <p role="status" className={styles.undo}>
          {t('lists.entry.removed', { text: isolate(removed.text) })}{' '}
          <Button look="quiet" busy={undo.isPending} onClick={() => undo.mutate(removed)}>
            {t('lists.entry.undo')}
          </Button>
        </p>
      )}
      {removed && undo.error && <ListProblem error={undo.error} />}
      <Loaded query={entries}>
        {({ pages }) => (
          <>
            <Spoken role="status">
              {search && t('dictionaries.words', { count: pages[0]?.total })}
            </Spoken>
            {pages[0]?.total === 0 ? (
              <Empty>{t('lists.noMatch')}</Empty>
            ) : (
              <ul className={styles.entries}>
                {/* By position, so that an edited entry keeps the focus. */}
                {pages
                  .flatMap(({ items }) => items)
                  .map((entry, position) => (
                    <li key={position}>
                      {isYours ? (
                        <button type="button" onClick={() => edit(entry)}>
                          <Spoken>{t('lists.entry.editThis')} </Spoken>
                          <Entry entry={entry} language={language} />
                          <Icon name="pencil" />
                        </button>
                      ) : (
                        <div>
                          <Entry entry={entry} language={language} />
                        </div>
                      )}
                    </li>
                  ))}
              </ul>
            )}
            <Failure error={entries.error ?? entries.failureReason} />
            {entries.hasNextPage && (
              <ButtonRow>
                <Button busy={entries.isFetching} onClick={() => void entries.fetchNextPage()}>
                  {t('site.more')}
                </Button>
              </ButtonRow>
            )}
          </>
        )}
      </Loaded>
      {editing && (
        <EntryDialog
          entry={old}
          language={language}
          onSave={(entry) => put(entry, old?.text)}
          onRemove={old && (() => change({ remove: [old.text] }).then(() => setRemoved(old)))}
          onClosed={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
