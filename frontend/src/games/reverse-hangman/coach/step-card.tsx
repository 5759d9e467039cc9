import type { DecisionReview, GuessReview } from '@reverse-hangman/shared/contracts/analysis';
import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { MistakeKind } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import type { Alphabet, Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { letterName, letterRow } from '../../../play/letters/writing';
import { Icon } from '../../../ui/icon';
import { Board } from '../board/board';
import { chanceText, pointsText } from './figures';
import styles from './step-card.module.css';
import {
  isRote,
  positionBefore,
  stepName,
  teachesInformation,
  verdictName,
  type Step,
} from './steps';
import { WordList } from './summary';

function FittingWords({ step, language }: { step: Step; language: Language }): ReactNode {
  const { t } = useTranslation();
  const { wordsLeft, likelyWords } = step;
  const lead = wordsLeft > likelyWords.length ? 'wordsLike' : 'words';
  return (
    <WordList
      lead={t(`review.guess.${lead}`, { count: wordsLeft })}
      words={likelyWords}
      language={language}
    />
  );
}

function Lesson({ kind }: { kind: MistakeKind }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.lesson}>
      <strong>{t(`coach.mistakes.${kind}.name`)}</strong> {t(`coach.mistakes.${kind}.advice`)}
    </p>
  );
}

function DecisionNotes({ decision }: { decision: DecisionReview }): ReactNode {
  const { t } = useTranslation();
  const { choice, best, pointsLost, mistake } = decision;

  return (
    <>
      <table className={styles.choices}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('review.guess.worth')}</th>
          </tr>
        </thead>
        <tbody>
          {(['bank', 'continue'] as const).map((way) => {
            const name = t(`decision.${way}`);
            return (
              <tr key={way}>
                <th scope="row">
                  {way === choice ? t('review.decision.chosen', { choice: name }) : name}
                </th>
                <td>{t('review.figure', { points: decision[`${way}Points`] })}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p>
        {choice === best
          ? t(`review.decision.right.${choice}`)
          : t(`review.decision.wrong.${choice}`, { points: pointsText(t, pointsLost) })}
      </p>
      {mistake && <Lesson kind={mistake} />}
    </>
  );
}

const worthTelling = { pointsLost: 0.01, luck: 0.1 };

/** The letter that was played and the best one, as a sentence names them. */
type Letters = Record<'letter' | 'best', string>;

function choiceText(t: TFunction, guess: GuessReview, letters: Letters): string {
  if (guess.rote) return t(`coach.rote.${guess.rote}.text`, letters);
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
  lives: number;
  language: Language;
}

function GuessNotes({ guess, lives, language }: GuessNotesProps): ReactNode {
  const { t } = useTranslation();
  const { letter, bestLetter, wordsWithLetter, rote, mistake } = guess;
  const letters = { letter: letterName(letter, language), best: letterName(bestLetter, language) };
  const played = { letter, risk: guess.risk, points: guess.expectedPoints };
  const best = { letter: bestLetter, risk: guess.bestRisk, points: guess.bestPoints };
  const rows =
    letter === bestLetter || rote
      ? ([[rote ? 'played' : 'both', played]] as const)
      : ([
          ['played', played],
          ['best', best],
        ] as const);
  const isAboutInformation = !rote && teachesInformation(guess, lives);

  return (
    <>
      {wordsWithLetter.length > 0 && guess.risk < 1 && (
        <WordList
          lead={t('coach.wordsWithLetter', letters)}
          words={wordsWithLetter}
          language={language}
        />
      )}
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
      {mistake && !isAboutInformation && <Lesson kind={mistake} />}
      {isAboutInformation && (
        <p className={styles.lesson}>
          <strong>{t('review.guess.lessonTitle')}</strong> {t('review.guess.lesson', letters)}
        </p>
      )}
    </>
  );
}

interface StepCardProps {
  ref: Ref<HTMLElement>;
  /** Those that its arrows lead through. */
  steps: Step[];
  step: Step;
  round: FinishedRoundView;
  alphabet: Alphabet;
  onPick: (stepId: string) => void;
}

/** One move: the board as it stood, and what the coach makes of it. */
export function StepCard({ ref, steps, step, round, alphabet, onPick }: StepCardProps): ReactNode {
  const { t } = useTranslation();
  const { language } = alphabet;
  const index = steps.findIndex(({ id }) => id === step.id);
  const position = positionBefore(step, round, alphabet);
  const unguessed = alphabet.letters.filter((letter) => !position.guessed.includes(letter));

  const arrow = (way: 'previous' | 'next', to: Step | undefined): ReactNode => (
    <button
      type="button"
      className={styles[way]}
      aria-label={t(`review.${way}`)}
      aria-disabled={!to}
      onClick={to && (() => onPick(to.id))}
    >
      <Icon name="arrow" />
    </button>
  );

  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label={stepName(t, step, language)}
      className={styles.card}
    >
      <div className={styles.head}>
        {arrow('previous', steps[index - 1])}
        <h3 aria-live="polite" aria-atomic>
          {stepName(t, step, language)}{' '}
          <strong data-verdict={isRote(step) ? 'rote' : step.verdict}>
            {verdictName(t, step)}
          </strong>
        </h3>
        {arrow('next', steps[index + 1])}
      </div>
      <Board position={position} alphabet={alphabet} />
      <p className={styles.unguessed}>
        {t('review.guess.unguessed')} <b lang={language}>{letterRow(unguessed, language)}</b>
      </p>
      <FittingWords step={step} language={language} />
      {step.type === 'guess' ? (
        <GuessNotes guess={step} lives={position.lives} language={language} />
      ) : (
        <DecisionNotes decision={step} />
      )}
    </section>
  );
}
