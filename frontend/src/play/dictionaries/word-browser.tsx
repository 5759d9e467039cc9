import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '../../platform/hooks';
import { Button, ButtonRow } from '../../ui/button';
import { Empty, Loaded, Spoken } from '../../ui/notices';
import { findWords, readThrough } from './find-words';
import { useWords } from './use-dictionary';
import styles from './word-browser.module.css';
import { WordSearch } from './word-search';

const batch = 60;
const fewWords = 20;

interface WordBrowserProps {
  id: string;
  language: Language;
  suiting?: WordGame;
  onPick: (word: string) => void;
}

function Words({
  words,
  language,
  suiting,
  onPick,
}: WordBrowserProps & { words: string[] }): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(batch);
  const text = useDebounced(typed, 150);
  // One more than is shown tells whether there are more.
  const found = useMemo(
    () => findWords(words, alphabetOf(language), { text, suiting, most: most + 1 }),
    [words, language, text, suiting, most],
  );
  const shown = found.slice(0, most);

  return (
    <div className={styles.browser}>
      {words.length > fewWords && (
        <WordSearch
          hint={words.length > readThrough && !text ? t('lists.sample') : undefined}
          lang={language}
          value={typed}
          onChange={setTyped}
        />
      )}
      <Spoken role="status">{text && t('dictionaries.words', { count: shown.length })}</Spoken>
      {shown.length === 0 ? (
        <Empty>{t('lists.noMatch')}</Empty>
      ) : (
        <ul lang={language} dir={alphabetOf(language).direction}>
          {shown.map((word) => (
            <li key={word}>
              <button type="button" onClick={() => onPick(word)}>
                {word}
              </button>
            </li>
          ))}
        </ul>
      )}
      {found.length > most && (
        <ButtonRow>
          <Button onClick={() => setMost(most + 2 * batch)}>{t('site.more')}</Button>
        </ButtonRow>
      )}
    </div>
  );
}

/** The words of an own list, to search and to pick from. */
export default function WordBrowser(props: WordBrowserProps): ReactNode {
  return (
    <Loaded query={useWords(props.id)}>{(words) => <Words {...props} words={words} />}</Loaded>
  );
}
