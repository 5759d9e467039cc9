import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '../../platform/hooks';
import { WordSearch } from '../../play/dictionaries/word-search';
import { Written } from '../../play/letters/marked-letter';
import { Button } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import { Empty, Failure, Loaded } from '../../ui/notices';
import styles from './form.module.css';
import { suits, type Source } from './selection';
import { useEntries } from './use-entries';

const fewWords = 20;

interface WordPickerProps {
  source: Source;
  picked: ListEntry[];
  onChange: (picked: ListEntry[]) => void;
}

export function WordPicker({ source, picked, onChange }: WordPickerProps): ReactNode {
  const { t } = useTranslation();
  const { list, kind } = source;
  const [typed, setTyped] = useState('');
  const entries = useEntries(list, useDebounced(typed.trim(), 250));
  const texts = new Set(picked.map(({ text }) => text));
  const most = limits.challengeWords;

  const toggle = (entry: ListEntry): void =>
    onChange(
      texts.has(entry.text) ? picked.filter(({ text }) => text !== entry.text) : [...picked, entry],
    );

  function pickShown(): void {
    const others = entries.data?.filter((one) => suits(source, one) && !texts.has(one.text));
    onChange([...picked, ...(others ?? [])].slice(0, most));
  }

  return (
    <div className={styles.picker}>
      {list.wordCount > fewWords && (
        <WordSearch
          value={typed}
          onChange={setTyped}
          // Enter would set the homework.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <p>
        <span role="status">
          {t(picked.length < most ? 'homework.words.ticked' : 'homework.words.full', {
            number: picked.length,
          })}
        </span>
        <Button look="quiet" onClick={pickShown}>
          {t('homework.words.tickAll')}
        </Button>
        <Button look="quiet" onClick={() => onChange([])}>
          {t('homework.words.tickNone')}
        </Button>
      </p>
      <div className={styles.entries}>
        <Loaded query={entries}>
          {(shown) =>
            shown.length === 0 ? (
              <Empty>{t('lists.noMatch')}</Empty>
            ) : (
              <ul aria-label={t('lists.words')}>
                {shown.map((entry) => {
                  const isPicked = texts.has(entry.text);
                  const fits = suits(source, entry);
                  return (
                    <li key={entry.text}>
                      <label>
                        <input
                          type="checkbox"
                          checked={isPicked}
                          disabled={!fits || (!isPicked && picked.length >= most)}
                          onChange={() => toggle(entry)}
                        />
                        <Written language={list.language}>{entry.text}</Written>{' '}
                        <small dir="auto">
                          {fits
                            ? entry.clue
                            : t('homework.words.misfit', { kind: t(`kinds.${kind}`) })}
                        </small>
                      </label>
                    </li>
                  );
                })}
              </ul>
            )
          }
        </Loaded>
        {entries.data && <Failure error={entries.error ?? entries.failureReason} />}
        <ShowMore list={entries} />
      </div>
    </div>
  );
}
