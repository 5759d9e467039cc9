import type { ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Board } from '../../games/hashi/board/board';
import { formatTime } from '../../games/hashi/board/time';
import { about } from '../../play/seats';
import { DailyResult } from './daily-result';
import styles from './daily.module.css';
import { bandOf, bands, solvedWithin } from './minutes';
import { ResultsChart } from './results-chart';
import { boardBoast } from './share-text';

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

export default function BoardResult({
  game,
  date,
}: {
  game: GameOf<'hashi'>;
  date: string;
}): ReactNode {
  const { t } = useTranslation();
  const { view } = game;
  const layout = useMemo(() => layoutOf(view), [view]);
  const timeMs = view.racers[0]?.timeMs ?? null;
  const subject = about(t, game, 0);

  return (
    <DailyResult
      kind="hashi"
      game={game}
      date={date}
      boast={timeMs === null ? null : boardBoast(t, timeMs)}
      chart={(results) => (
        <Times results={results} yours={timeMs === null ? null : minutesBegun(timeMs)} />
      )}
    >
      <div className={styles.board}>
        <Board layout={layout} counts={countsOf(layout, view.solution ?? [])} />
      </div>
      {!view.solution && <small>{t('hashi.game.end.withheld')}</small>}
      {timeMs === null ? (
        <p>{t('daily.gaveUp', subject)}</p>
      ) : (
        <h2>{t('daily.solved', { ...subject, time: formatTime(timeMs) })}</h2>
      )}
    </DailyResult>
  );
}
