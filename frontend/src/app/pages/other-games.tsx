import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { choose } from '../../play/dictionaries/choice';
import { Doodle } from '../../ui/icon';
import { entrances } from '../games';
import styles from './other-games.module.css';

/** With `words`, only the games that they suit, and a click chooses them. */
export function OtherGames({ words }: { words?: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const offered = entrances.filter(
    ({ kind }) => !words || (isWordGame(kind) && words.suits[kind] > 0),
  );
  return (
    <ul aria-label={t('home.others.title')} className={styles.games}>
      {offered.map(({ name, emblem }) => (
        <li key={name}>
          <Link to={`/${name}`} onClick={() => words && choose(words)}>
            <Doodle viewBox="0 0 32 32">
              <path d={emblem} />
            </Doodle>
            <strong>{t(`home.others.${name}.name`)}</strong>{' '}
            <small>{t(`home.others.${name}.line`)}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
