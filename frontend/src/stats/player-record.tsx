import type { PlayerRecord as Totals } from '@reverse-hangman/shared/contracts/stats';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber, asPercent } from '../charts/figures';
import { letterName } from '../letters/writing';
import { Loaded } from '../ui/loaded';
import { Empty } from '../ui/notices';
import { BestTimes } from './best-times';
import { ratio, type Ratio } from './habits';
import type { RecordKind } from './kinds';
import styles from './player-record.module.css';
import { useGuessing, type Guessing } from './use-guessing';
import { useStats, type Eyes } from './use-stats';

type Figure = (t: TFunction, habit: Ratio) => string;

const average: Figure = (t, { part, count }) => asNumber(t, part / count);
const share: Figure = (t, { part, count }) => asPercent(t, part / count);
const letter: Figure = (_t, habit) => letterName(habit.letter ?? '');

const figures = {
  scored: average,
  conceded: average,
  solved: share,
  opener: letter,
  nemesis: letter,
  undoing: letter,
  daring: share,
  payoff: share,
};

const habitsIn: Record<WordGame, (keyof typeof figures)[]> = {
  'reverse-hangman': ['scored', 'conceded', 'opener', 'nemesis', 'daring', 'payoff'],
  hangman: ['solved', 'opener', 'nemesis'],
  ghost: ['opener', 'undoing'],
};

function Tally({ totals }: { totals: Totals }): ReactNode {
  const { t } = useTranslation();
  const unscored = totals.games - totals.wins - totals.draws - totals.losses;
  return (
    <div className={styles.tally}>
      <ul>
        {(['wins', 'draws', 'losses'] as const).map((result) => (
          <li key={result} data-result={result}>
            <b>{asNumber(t, totals[result])}</b> {t(`record.${result}`, { count: totals[result] })}
          </li>
        ))}
      </ul>
      <p>
        {t('record.games', { count: totals.games })}{' '}
        {unscored > 0 && t('record.unscored', { count: unscored })}
      </p>
    </div>
  );
}

interface HabitsProps {
  kind: WordGame;
  totals: Totals;
  player: string;
  eyes: Eyes;
}

function Habits({ kind, totals, player, eyes }: HabitsProps): ReactNode {
  const { t } = useTranslation();
  const guessing = useGuessing(kind, player, eyes);
  const everybody = useGuessing(kind, undefined, 'anybody').data;
  // What guessers score is what wordmasters concede.
  const usual = everybody && {
    ...everybody,
    undoing: everybody.nemesis,
    conceded: everybody.scored,
  };

  function show(habits: Guessing): ReactNode {
    const own = {
      ...habits,
      undoing: habits.nemesis,
      conceded: ratio(totals.pointsConceded, totals.wordsChosen),
    };
    return (
      <ul className={styles.habits}>
        {habitsIn[kind].map((name) => {
          const [habit, theirs, figure] = [own[name], usual?.[name], figures[name]];
          if (!habit) return null;
          return (
            <li key={name}>
              <span>{t(`record.${name}.label`)}</span> <b>{figure(t, habit)}</b>{' '}
              <small>{t(`record.${name}.text`, { part: habit.part, count: habit.count })}</small>{' '}
              {theirs && <em>{t('record.everybody', { figure: figure(t, theirs) })}</em>}
            </li>
          );
        })}
      </ul>
    );
  }

  return <Loaded query={guessing}>{show}</Loaded>;
}

interface PlayerRecordProps {
  kind: RecordKind;
  player: string;
  eyes: Eyes;
}

/** A player's results and habits in one game, beside everybody's. Key it by the kind. */
export function PlayerRecord({ kind, player, eyes }: PlayerRecordProps): ReactNode {
  const { t } = useTranslation();
  const record = useStats('playerRecord', { kind, player }, eyes);

  return (
    <Loaded query={record}>
      {(totals) =>
        totals.games === 0 ? (
          <Empty>{t('record.none')}</Empty>
        ) : (
          <>
            <Tally totals={totals} />
            {kind === 'hashi' ? (
              <BestTimes player={player} eyes={eyes} />
            ) : (
              <Habits kind={kind} totals={totals} player={player} eyes={eyes} />
            )}
          </>
        )
      }
    </Loaded>
  );
}
