import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { choose } from '../../dictionaries/choice';
import { Doodle } from '../../ui/doodle';
import styles from './other-games.module.css';

const emblems = {
  hangman:
    'M3 30h13M8 30 8.5 3h15v5M8.5 9l6-6M23.5 8c-5 0-5 7 0 7s5-7 0-7M23.5 15v8l-4 6m4-6 4 6M19 19h9',
  villain:
    'M5 13q11 2 22 0M10 13 9 2q7-1 14 0l-1 11M9 14c-2 21 16 21 14 0M12 17l2.5 1.5M20 17l-2.5 1.5M16 23q-8 4-11-2M16 23q8 4 11-2',
  ghost: 'M6 16C4-2 28-2 26 16l2 13-6-3-3 4-4-4-5 4-2-4-5 2ZM12.5 12v2M19.5 12v2M14 19q2 2 4 0',
  hashi:
    'M7 2C0 2 0 12 7 12s7-10 0-10M25 2c-7 0-7 10 0 10s7-10 0-10M25 20c-7 0-7 10 0 10s7-10 0-10M12.5 5h7M12.5 9h7M25 12v8',
};

const withWords = ['hangman', 'villain', 'ghost'] as const;

/** With `words`, only the games that they suit, and a click chooses them. */
export function OtherGames({ words }: { words?: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const games = words
    ? withWords.filter((page) => words.suits[page === 'villain' ? 'hangman' : page] !== 0)
    : ([...withWords, 'hashi'] as const);
  return (
    <ul aria-label={t('home.others.title')} className={styles.games}>
      {games.map((game) => (
        <li key={game}>
          <Link to={`/${game}`} onClick={() => words && choose(words)}>
            <Doodle viewBox="0 0 32 32">
              <path d={emblems[game]} />
            </Doodle>
            <strong>{t(`home.others.${game}.name`)}</strong>{' '}
            <small>{t(`home.others.${game}.line`)}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
