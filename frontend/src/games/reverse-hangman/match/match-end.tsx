import { creditFor, meaningOf, type Explained } from '@reverse-hangman/shared/credit';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfferWord } from '../../../play/challenges/offer';
import { useDrawing } from '../../../play/drawing/choice';
import { outcomeName } from '../../../play/drawing/outcome-name';
import { Written } from '../../../play/letters/marked-letter';
import { PlayAgain } from '../../../play/play-again';
import { seatName } from '../../../play/seats';
import { Confetti } from '../../../ui/confetti';
import { Guesses } from '../board/outcome';
import { StepUp } from '../start';
import type { Match } from './match';
import styles from './rounds.module.css';

/** A tooltip can hold no link, so it has no meaning that needs a credit. */
const tooltipOf = (round: Explained, language: Language): string | undefined =>
  creditFor(round, language) ? undefined : meaningOf(round);

export default function MatchEnd({ game }: { game: Match }): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing(game.settings);
  const hasWon = game.result?.winners.some((seat) => game.yourSeats.includes(seat));
  return (
    <>
      {hasWon && <Confetti />}
      {hasWon && <StepUp game={game} />}
      <PlayAgain game={game} />
      {game.view.rounds.length > 0 && (
        <ol aria-label={t('rounds.title')} className={styles.rounds}>
          {game.view.rounds.map((round) => (
            <li key={round.commitment} data-seat={round.guesser}>
              <dfn title={tooltipOf(round, game.view.language)}>
                <Written language={game.view.language}>{round.written ?? round.word}</Written>
              </dfn>
              <span>
                {t('rounds.line', {
                  context: round.timedOut ? 'timedOut' : undefined,
                  name: seatName(t, game, round.guesser),
                  outcome: outcomeName(t, round.outcome, drawing),
                })}
              </span>
              <b>{t('rounds.points', { points: round.points })}</b>
              <Guesses round={round} language={game.view.language} />
              <OfferWord game={game} word={round.word} language={game.view.language} named />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
