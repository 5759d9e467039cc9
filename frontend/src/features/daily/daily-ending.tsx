import type { ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import {
  outcomes,
  pointsFor,
  type Outcome,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import type { FunctionComponent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../platform/i18n/format';
import { useDrawing } from '../../play/drawing/choice';
import { outcomeName } from '../../play/drawing/outcome-name';
import { useManifest } from '../../play/manifest';
import { about, resultText } from '../../play/seats';
import { DailyResult, ResultsChart, type ResultProps, type ResultRow } from './daily-result';
import styles from './daily.module.css';
import { bandOf, bands, solvedWithin } from './minutes';
import { boardLines, wordLines } from './share';

const guesser = 1;
const bestFirst = outcomes.toReversed().sort((one, other) => pointsFor[other] - pointsFor[one]);

function WordResult({ game, date, children }: ResultProps): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing(game.settings);
  // Null for a try that was given up.
  const outcome = (game as GameOf<'reverse-hangman'>).view.rounds[0]?.outcome ?? null;
  const subject = about(t, game, guesser);
  const pointsOf = (one: Outcome): string => t('match.points', { count: pointsFor[one] });
  const rowsOf = (results: ResultCount[]): ResultRow[] =>
    bestFirst.map((one) => ({
      label: outcomeName(t, one, drawing),
      note: pointsOf(one),
      count: results.find((result) => result.outcome === one)?.count ?? 0,
      yours: one === outcome,
    }));

  return (
    <DailyResult
      kind="reverse-hangman"
      game={game}
      date={date}
      shareLines={outcome && wordLines(t, outcome, drawing)}
      chart={(results) => <ResultsChart rows={rowsOf(results)} />}
    >
      {children}
      <p>
        {outcome
          ? t('prompt.scored', { ...subject, points: pointsOf(outcome) })
          : t('daily.gaveUp', subject)}
      </p>
    </DailyResult>
  );
}

function Times({ results, yours }: { results: ResultCount[]; yours: number | null }): ReactNode {
  const { t } = useTranslation();
  const rows = bands.map(({ from, to }, band) => ({
    label: t(`daily.minutes.${from === 0 ? 'first' : to === Infinity ? 'last' : 'between'}`, {
      from,
      to,
    }),
    count: solvedWithin(results, to) - solvedWithin(results, from),
    yours: yours !== null && bandOf(yours) === band,
  }));
  return (
    <>
      <ResultsChart rows={rows} />
      {yours !== null && (
        <p>
          {t('daily.place', {
            place: solvedWithin(results, yours - 1) + 1,
            total: solvedWithin(results, Infinity),
          })}
        </p>
      )}
    </>
  );
}

function BoardResult({ game, date, children }: ResultProps): ReactNode {
  const { t } = useTranslation();
  const { view } = game as GameOf<'hashi'>;
  const timeMs = view.racers[0]?.timeMs ?? null;
  const subject = about(t, game, 0);

  return (
    <DailyResult
      kind="hashi"
      game={game}
      date={date}
      shareLines={timeMs === null ? null : boardLines(t, timeMs)}
      chart={(results) => (
        <Times results={results} yours={timeMs === null ? null : minutesBegun(timeMs)} />
      )}
    >
      <div className={styles.board}>{children}</div>
      {!view.solution && <small>{t('hashi.game.end.withheld')}</small>}
      {timeMs === null ? (
        <p>{t('daily.gaveUp', subject)}</p>
      ) : (
        <h2>{t('daily.solved', { ...subject, time: formatTime(timeMs) })}</h2>
      )}
    </DailyResult>
  );
}

/** The result of a daily challenge whose game has no page of its own for that. */
function PlainResult({ game, date, children }: ResultProps): ReactNode {
  const { t } = useTranslation();
  const { kind, result } = game;
  if (!hasTrait(kind, 'daily') || !result) return null;
  const text = resultText(t, game, result);
  const rowOf = ({ points, count }: ResultCount): ResultRow => ({
    label: t('match.points', { count: points }),
    count,
    yours: false,
  });
  return (
    <DailyResult
      kind={kind}
      game={game}
      date={date}
      shareLines={result.reason === 'resignation' ? null : [text]}
      chart={(results) => <ResultsChart rows={results.map(rowOf)} />}
    >
      {children}
      <p>{text}</p>
    </DailyResult>
  );
}

const results: Partial<Record<string, FunctionComponent<ResultProps>>> = {
  'reverse-hangman': WordResult,
  hashi: BoardResult,
};

/** A finished try at the challenge of that date. */
export default function DailyEnding({ game, date }: Omit<ResultProps, 'children'>): ReactNode {
  const Result = results[game.kind] ?? PlainResult;
  const Ending = useManifest(game.kind).daily?.Ending;
  return (
    <Result game={game} date={date}>
      {Ending && <Ending game={game} />}
    </Result>
  );
}
