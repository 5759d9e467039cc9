import type { Solution } from '@reverse-hangman/shared/contracts/puzzle';
import type { WeighedMove } from '@reverse-hangman/shared/contracts/puzzle-proof';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import { Written } from '../letters/marked-letter';
import styles from './proof.module.css';
import { isBest, moveName, movesToShow, playedIn } from './puzzle';

/** A game's account of a solution. */
export interface Reasoning {
  why: string;
  /** The figures behind it, for each move that is shown. */
  columns: { title: string; of: (move: WeighedMove) => string }[];
}

interface ProofProps extends Reasoning {
  solution: Solution;
  language: Language;
}

/** The words that fitted, why the answer is what it is, and the figures. */
export function Proof({ solution, language, why, columns }: ProofProps): ReactNode {
  const { t } = useTranslation();
  const played = playedIn(solution);
  const fitting = t('puzzles.fitting', { count: solution.words.length });

  function rowOf(move: WeighedMove): ReactNode {
    const name = moveName(t, move, language);
    const isRight = isBest(solution, move);
    const isYours = name === moveName(t, played, language);
    return (
      <tr key={name} data-right={isRight} data-yours={isYours}>
        <th scope="row">
          <span>
            <Icon name={isRight ? 'tick' : 'cross'} />
            <b>{name}</b> <Spoken>{t(isRight ? 'puzzles.isRight' : 'puzzles.isWrong')}</Spoken>{' '}
            {isYours && <small>{t('puzzles.yours')}</small>}
          </span>
        </th>
        {columns.map(({ title, of }) => (
          <td key={title}>{of(move)}</td>
        ))}
      </tr>
    );
  }

  return (
    <div className={styles.proof}>
      <div className={styles.note}>
        <div className={styles.words}>
          <span aria-hidden>{fitting}</span>
          <ul aria-label={fitting}>
            {solution.words.map((word) => (
              <li key={word}>
                <Written language={language}>{word}</Written>{' '}
              </li>
            ))}
          </ul>
          {language !== 'en' && <small>{t('puzzles.lacksForms')}</small>}
        </div>
        <p>{why}</p>
      </div>
      <table aria-label={t('puzzles.figures')}>
        <thead>
          <tr>
            {[t('puzzles.move'), ...columns.map(({ title }) => title)].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{movesToShow(solution).map(rowOf)}</tbody>
      </table>
    </div>
  );
}
