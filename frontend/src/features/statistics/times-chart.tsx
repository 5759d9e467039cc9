import type { TimeStat } from '@reverse-hangman/shared/contracts/stats';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars } from '../../ui/charts/bars';
import { shapeName } from '../../games/hashi/board/shape-name';
import { formatTime } from '../../games/hashi/board/time';
import { Chart, type Drawn, type Scope } from './chart';

const limit = 15;
const columns = ['board', 'solved', 'average', 'best'] as const;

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
      head: columns.map((name) => t(`statistics.times.${name}`)),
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
      note={t('statistics.times.note', { most: limit })}
      stat="/stats/times"
      query={{ ...query, limit }}
      empty={empty}
      seat={0}
      draw={draw}
    />
  );
}
