import type { GuessReview } from '@reverse-hangman/shared/contracts/analysis';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chanceText, pointsText } from './figures';
import styles from './step-card.module.css';
import { teachesInformation } from './steps';
import { WordList } from './word-list';

const worthTelling = { pointsLost: 0.01, luck: 0.1 };

const lettersOf = ({ letter, bestLetter }: GuessReview): { letter: string; best: string } => ({
  letter: letter.toUpperCase(),
  best: bestLetter.toUpperCase(),
});

function choiceText(t: TFunction, guess: GuessReview): string {
  const letters = lettersOf(guess);
  if (guess.letter === guess.bestLetter) return t('review.guess.wasBest', letters);
  if (guess.pointsLost < worthTelling.pointsLost) return t('review.guess.close', letters);
  return t('review.guess.worse', { ...letters, points: pointsText(t, guess.pointsLost) });
}

function luckText(t: TFunction, { letter, hit, luck }: GuessReview): string {
  const fortune = luck > 0 ? 'good-luck' : 'bad-luck';
  return t(`review.guess.${hit ? 'hit' : 'safe'}`, {
    context: Math.abs(luck) < worthTelling.luck ? undefined : fortune,
    letter: letter.toUpperCase(),
    points: pointsText(t, luck),
  });
}

export function GuessNotes({ guess }: { guess: GuessReview }): ReactNode {
  const { t } = useTranslation();
  const { letter, bestLetter, wordsLeft, likelyWords } = guess;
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
      <WordList lead={t(`review.guess.${lead}`, { count: wordsLeft })} words={likelyWords} />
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
                <b>{row.letter}</b> {t(`review.guess.${name}`)}
              </th>
              <td>{chanceText(t, row.risk)}</td>
              <td>{t('review.figure', { points: row.points })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {choiceText(t, guess)} {luckText(t, guess)}
      </p>
      {teachesInformation(guess) && (
        <p className={styles.lesson}>
          <strong>{t('review.guess.lessonTitle')}</strong>{' '}
          {t('review.guess.lesson', lettersOf(guess))}
        </p>
      )}
    </>
  );
}
