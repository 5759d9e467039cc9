import type { DayStat, OutcomeStat, TimeStat } from '@reverse-hangman/shared/contracts/stats';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import { ghostEndings } from '@reverse-hangman/shared/games/ghost/terms';
import { hangmanOutcomes } from '@reverse-hangman/shared/games/hangman/terms';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { outcomes, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../platform/i18n/format';
import { shapeName } from '../../play/board-shape';
import { useDrawing } from '../../play/drawing/choice';
import { outcomeName } from '../../play/drawing/outcome-name';
import { roundsEnding } from '../../play/stats/habits';
import type { RecordKind } from '../../play/stats/use-stats';
import { Bars } from '../../ui/charts/bars';
import { asPercent, totalOf } from '../../ui/charts/figures';
import { Columns, Graph, Legend, Line } from '../../ui/charts/graph';
import { axisFor, slotsFor } from '../../ui/charts/plot';
import { Chart, wordingFor, type Drawn, type GameScope, type Scope } from './chart';
import { everyDay, mostDays } from './days';

export function DaysChart({ query, empty, today }: Scope & { today: string }): ReactNode {
  const { t } = useTranslation();
  const [games, players] = [t('statistics.days.games'), t('statistics.days.players')];
  const nameOf = (day?: DayStat): string =>
    day ? t('statistics.days.date', { when: new Date(day.date) }) : '';

  function draw(items: DayStat[]): Drawn {
    const days = everyDay(items, query, today);
    const axis = axisFor([0, ...days.flatMap((day) => [day.games, day.players])]);
    const { middleOf } = slotsFor(days.length);
    const points = days.map((day, index) => ({ x: middleOf(index), y: axis.yOf(day.players) }));
    return {
      picture: (
        <>
          <Graph axis={axis} ends={[nameOf(days[0]), nameOf(days.at(-1))]}>
            <Columns look="hatched" axis={axis} values={days.map((day) => day.games)} />
            {!query.player && <Line seat={1} points={points} />}
          </Graph>
          {!query.player && <Legend hatched={games} line={players} />}
        </>
      ),
      head: [t('statistics.days.day'), games, players],
      rows: days.toReversed().map((day) => [nameOf(day), day.games, day.players]),
    };
  }

  return (
    <Chart
      title={t('statistics.days.title')}
      note={t('statistics.days.note', { most: mostDays })}
      stat="/stats/summary"
      query={{ ...query, limit: mostDays }}
      empty={empty}
      seat={0}
      draw={draw}
    />
  );
}

const mostShapes = 15;
const timeColumns = ['board', 'solved', 'average', 'best'] as const;

export function TimesChart({ query, empty }: Scope): ReactNode {
  const { t } = useTranslation();

  function draw(items: TimeStat[]): Drawn {
    const times = items.toSorted(bySize);
    const bars = times.map((stat) => ({
      label: shapeName(t, stat),
      value: stat.averageMs,
      figure: formatTime(stat.averageMs),
      aside: t('statistics.times.bestOf', { time: formatTime(stat.bestMs) }),
    }));
    return {
      picture: <Bars bars={bars} />,
      head: timeColumns.map((name) => t(`statistics.times.${name}`)),
      rows: times.map((stat) => [
        shapeName(t, stat),
        stat.count,
        formatTime(stat.averageMs),
        formatTime(stat.bestMs),
      ]),
    };
  }

  return (
    <Chart
      title={t('statistics.times.title')}
      note={t('statistics.times.note', { most: mostShapes })}
      stat="/stats/times"
      query={{ ...query, limit: mostShapes }}
      empty={empty}
      seat={0}
      draw={draw}
    />
  );
}

const bestFirst = outcomes.toReversed().toSorted((one, other) => pointsFor[other] - pointsFor[one]);

const boardEndings = ['solved', 'solved-with-hints', 'unfinished', 'resigned'] as const;

interface Ending {
  outcome: string;
  label: string;
  aside?: string;
}

const endingsIn: Partial<Record<RecordKind, (t: TFunction, drawing: Drawing) => Ending[]>> = {
  'reverse-hangman': (t, drawing) =>
    bestFirst.map((outcome) => ({
      outcome,
      label: outcomeName(t, outcome, drawing),
      aside: t('statistics.outcomes.worth', { points: pointsFor[outcome] }),
    })),
  hangman: (t, drawing) =>
    hangmanOutcomes.map((outcome) => ({
      outcome,
      label:
        outcome === 'hanged'
          ? t('hangman.outcomes.hanged', { context: drawing })
          : t('hangman.outcomes.solved'),
    })),
  // A round that a resignation cuts short is not counted.
  ghost: (t) =>
    ghostEndings
      .filter((outcome) => outcome !== 'resignation')
      .map((outcome) => ({ outcome, label: t(`ghost.endings.${outcome}`) })),
  hashi: (t) =>
    boardEndings.map((outcome) => ({ outcome, label: t(`statistics.outcomes.hashi.${outcome}`) })),
};

export function OutcomesChart({ kind, ...scope }: GameScope<WordGame | 'hashi'>): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const wording = kind === 'hashi' ? { context: kind } : wordingFor(kind);
  const counted = t(kind === 'hashi' ? 'statistics.outcomes.boards' : 'statistics.rounds');

  function draw(items: OutcomeStat[]): Drawn {
    const endings =
      endingsIn[kind]?.(t, drawing) ??
      items.map(({ outcome }): Ending => ({
        outcome,
        label: t(`${kind}.outcomes.${outcome}`, outcome),
      }));
    const bars = endings.map(({ outcome, ...named }) => {
      const value = roundsEnding(items, [outcome]);
      return {
        ...named,
        value,
        figure: asPercent(t, value / totalOf(items)),
      };
    });
    return {
      picture: <Bars bars={bars} />,
      head: [t('statistics.outcomes.outcome'), counted, t('statistics.share')],
      rows: bars.map(({ label, value, figure }) => [label, value, figure]),
    };
  }

  return (
    <Chart
      {...scope}
      title={t('statistics.outcomes.title', wording)}
      note={t('statistics.outcomes.note', wording)}
      stat="/stats/outcomes"
      seat={1}
      draw={draw}
    />
  );
}
