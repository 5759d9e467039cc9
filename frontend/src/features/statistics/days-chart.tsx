import type { DayStat } from '@reverse-hangman/shared/contracts/stats';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Columns, Graph, Legend, Line } from '../../ui/charts/graph';
import { axisFor, slotsFor } from '../../ui/charts/plot';
import { Chart, type Drawn, type Scope } from './chart';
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
