import type { GuessReview } from '@reverse-hangman/shared/contracts/analysis';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { letterName } from '../../../play/letters/writing';
import { chanceText, pointsText } from './figures';
import styles from './step-card.module.css';
import { teachesInformation } from './steps';
import { WordList } from './word-list';

const worthTelling = { pointsLost: 0.01, luck: 0.1 };

/** The letter that was played and the best one, as a sentence names them. */
type Letters = Record<'letter' | 'best', string>;

function choiceText(t: TFunction, guess: GuessReview, letters: Letters): string {
  if (guess.letter === guess.bestLetter) return t('review.guess.wasBest', letters);
  if (guess.pointsLost < worthTelling.pointsLost) return t('review.guess.close', letters);
  return t('review.guess.worse', { ...letters, points: pointsText(t, guess.pointsLost) });
}

function luckText(t: TFunction, { hit, luck }: GuessReview, { letter }: Letters): string {
  const fortune = luck > 0 ? 'good-luck' : 'bad-luck';
  return t(`review.guess.${hit ? 'hit' : 'safe'}`, {
    context: Math.abs(luck) < worthTelling.luck ? undefined : fortune,
    letter,
    points: pointsText(t, luck),
  });
}

interface GuessNotesProps {
  guess: GuessReview;
  language: Language;
}

export function GuessNotes({ guess, language }: GuessNotesProps): ReactNode {
  const { t } = useTranslation();
  const { letter, bestLetter, wordsLeft, likelyWords } = guess;
  const letters = { letter: letterName(letter, language), best: letterName(bestLetter, language) };
  const played = { letter, risk: guess.risk, points: guess.expectedPoints };
  const best = { letter: bestLetter, risk: guess.bestRisk, points: guess.bestPoints };
  const rows =
    letter === bestLetter
      ? ([['both', played]] as const)
      : ([
          ['played', played],
          ['best', best],
        ] as const);
  const lead = wordsLeft > likelyWords.length ? 'wordsLike' : 'words';

  return (
    <>
      <WordList
        lead={t(`review.guess.${lead}`, { count: wordsLeft })}
        words={likelyWords}
        language={language}
      />
      <table className={styles.choices}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('review.guess.risk')}</th>
            <th scope="col">{t('review.guess.worth')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, row]) => (
            <tr key={name}>
              <th scope="row">
                <b>{letterName(row.letter, language)}</b> {t(`review.guess.${name}`)}
              </th>
              <td>{chanceText(t, row.risk)}</td>
              <td>{t('review.figure', { points: row.points })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {choiceText(t, guess, letters)} {luckText(t, guess, letters)}
      </p>
      {teachesInformation(guess) && (
        <p className={styles.lesson}>
          <strong>{t('review.guess.lessonTitle')}</strong> {t('review.guess.lesson', letters)}
        </p>
      )}
    </>
  );
}
