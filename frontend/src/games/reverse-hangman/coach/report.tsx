import type { Analysis, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'react-router';
import { useDrawing } from '../../../play/drawing/choice';
import { outcomeName } from '../../../play/drawing/outcome-name';
import { inSentence } from '../../../play/letters/writing';
import { otherSeat, seatName } from '../../../play/seats';
import { Empty } from '../../../ui/notices';
import { Options } from '../../../ui/options';
import type { Match } from '../match/match';
import { Moments, PointsChart, StepPicker } from './course';
import styles from './report.module.css';
import { StepCard } from './step-card';
import { isRote, leadOf, stepsOf, type Step } from './steps';
import { Accuracy, TurningPoint, WordDifficulty } from './summary';

interface Place {
  round: RoundReview | undefined;
  step: Step | undefined;
  go: (round: number, stepId?: string) => void;
}

/**
 * The round and the move that the URL names. Failing that, the reader's first round as guesser,
 * and its weightiest decision.
 */
function usePlace({ rounds }: Analysis, yourSeats: number[]): Place {
  const [query, setQuery] = useSearchParams();
  const round =
    rounds.find((one) => String(one.round) === query.get('round')) ??
    rounds.find(({ guesser }) => yourSeats.includes(guesser)) ??
    rounds[0];
  const steps = round ? stepsOf(round) : [];

  return {
    round,
    step: steps.find(({ id }) => id === query.get('guess')) ?? leadOf(steps),
    go: (number, guess) =>
      setQuery({ round: String(number), ...(guess && { guess }) }, { replace: true }),
  };
}

export function Report({ game, analysis }: { game: Match; analysis: Analysis }): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing(game.settings);
  const { round, step, go } = usePlace(analysis, game.yourSeats);
  const { key } = useLocation();
  const card = useRef<HTMLElement>(null);
  const jumping = useRef(false);
  const [isOpen, setOpen] = useState(false);

  // The card may be far from what was pressed, and is in place only once the URL has changed.
  useEffect(() => {
    if (!jumping.current) return;
    jumping.current = false;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [key]);

  function jump(number: number, id: string): void {
    jumping.current = true;
    go(number, id);
  }

  const played = round && game.view.rounds[round.round - 1];
  if (!round || !played) return <Empty>{t('review.empty')}</Empty>;
  const { language } = game.view;
  const steps = stepsOf(round);
  const pick = (id: string): void => go(round.round, id);

  return (
    <>
      <div className={styles.summary}>
        <Accuracy game={game} analysis={analysis} />
        <TurningPoint game={game} analysis={analysis} onShow={jump} />
      </div>
      <div className={styles.round} data-seat={round.guesser}>
        <div className={styles.head}>
          {analysis.rounds.length > 1 && (
            <Options
              legend={t('review.rounds')}
              values={analysis.rounds.map((one) => one.round)}
              value={round.round}
              labelOf={(number) =>
                t('review.roundTab', {
                  round: number,
                  word: inSentence(game.view.rounds[number - 1]?.word ?? ''),
                })
              }
              onChange={go}
            />
          )}
          <h2>
            {t('review.round', {
              name: seatName(t, game, round.guesser),
              word: inSentence(round.word),
            })}
          </h2>
          <p>
            {t('review.roundLine', {
              context: round.accuracy === null ? undefined : 'accuracy',
              outcome: outcomeName(t, round.outcome, drawing),
              points: t('match.points', { count: round.points }),
              accuracy: round.accuracy,
            })}
          </p>
        </div>
        {step ? (
          <>
            <div className={styles.course}>
              <Moments steps={steps} language={language} onShow={(id) => jump(round.round, id)} />
              <StepPicker
                steps={steps}
                language={language}
                chosen={step.id}
                onPick={pick}
                isOpen={isOpen}
                onToggle={() => setOpen(!isOpen)}
              />
              <PointsChart steps={steps} language={language} chosen={step.id} onPick={pick} />
            </div>
            <StepCard
              ref={card}
              steps={steps.filter((one) => isOpen || !isRote(one) || one.id === step.id)}
              step={step}
              round={played}
              alphabet={alphabetOfMatch(game.view)}
              onPick={pick}
            />
          </>
        ) : (
          <Empty>{t('review.noMoves')}</Empty>
        )}
        <WordDifficulty game={game} wordmaster={otherSeat(round.guesser)} round={round} />
      </div>
    </>
  );
}
