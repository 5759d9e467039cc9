import type { PlayerRecord as Totals } from '@reverse-hangman/shared/contracts/stats';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber, asPercent } from '../charts/figures';
import { letterName } from '../letters/writing';
import { Loaded } from '../ui/loaded';
import { Empty } from '../ui/notices';
import { ratio, type Ratio } from './habits';
import styles from './player-record.module.css';
import { useGuessing, type Guessing } from './use-guessing';
import { useStats, type Eyes } from './use-stats';

type Figure = (t: TFunction, habit: Ratio) => string;

const average: Figure = (t, { part, count }) => asNumber(t, part / count);
const share: Figure = (t, { part, count }) => asPercent(t, part / count);
const letter: Figure = (_t, habit) => letterName(habit.letter ?? '');

const habits = [
  ['scored', average],
  ['conceded', average],
  ['opener', letter],
  ['nemesis', letter],
  ['daring', share],
  ['payoff', share],
] as const;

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
  totals: Totals;
  guessing: Guessing;
  everybody: Guessing | undefined;
}

function Habits({ totals, guessing, everybody }: HabitsProps): ReactNode {
  const { t } = useTranslation();
  const own = { ...guessing, conceded: ratio(totals.pointsConceded, totals.wordsChosen) };
  // What guessers score is what wordmasters concede.
  const usual = everybody && { ...everybody, conceded: everybody.scored };

  return (
    <ul className={styles.habits}>
      {habits.map(([name, figure]) => {
        const [habit, theirs] = [own[name], usual?.[name]];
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

/** A player's results and habits in Reverse Hangman, beside everybody's. */
export function PlayerRecord({ player, eyes }: { player: string; eyes: Eyes }): ReactNode {
  const { t } = useTranslation();
  const record = useStats('playerRecord', { player }, eyes);
  const guessing = useGuessing(player, eyes);
  const everybody = useGuessing(undefined, 'anybody').data;

  return (
    <Loaded query={record}>
      {(totals) =>
        totals.games === 0 ? (
          <Empty>{t('record.none')}</Empty>
        ) : (
          <>
            <Tally totals={totals} />
            <Loaded query={guessing}>
              {(own) => <Habits totals={totals} guessing={own} everybody={everybody} />}
            </Loaded>
          </>
        )
      }
    </Loaded>
  );
}
