import type { FirstLetterStat, LetterStat } from '@reverse-hangman/shared/contracts/stats';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asPercent, totalOf } from '../../charts/figures';
import { Columns, Graph, Legend } from '../../charts/graph';
import { axisFor } from '../../charts/plot';
import { Chart, type Drawn, type Scope } from './chart';
import { HeatMap } from './heat-map';

/** More columns than this leave no room for their letters. The table has them all. */
const mostColumns = 33;

/** `letters` are the keys to draw even if nobody has used them. */
export function LettersCharts({ letters, ...scope }: Scope & { letters: Letter[] }): ReactNode {
  const { t } = useTranslation();
  const shared = { ...scope, query: { ...scope.query, limit: limits.pageSize } };

  const drawOpeners = (items: FirstLetterStat[]): Drawn => ({
    picture: <HeatMap letters={letters} stats={items} />,
    head: [t('statistics.letter'), t('statistics.rounds'), t('statistics.share')],
    rows: items.map(({ letter, count }) => [
      letter.toUpperCase(),
      count,
      asPercent(t, count / totalOf(items)),
    ]),
  });

  function drawGuesses(items: LetterStat[]): Drawn {
    const shown = items.slice(0, mostColumns);
    const counts = shown.map(({ count }) => count);
    const axis = axisFor([0, ...counts]);
    return {
      picture: (
        <>
          <Graph axis={axis} labels={shown.map(({ letter }) => letter.toUpperCase())}>
            <Columns look="hatched" axis={axis} values={counts} />
            <Columns look="solid" axis={axis} values={shown.map(({ hits }) => hits)} />
          </Graph>
          <Legend hatched={t('statistics.letters.safe')} solid={t('statistics.letters.hits')} />
        </>
      ),
      head: [
        t('statistics.letter'),
        ...(['guessed', 'hits', 'rate'] as const).map((name) => t(`statistics.letters.${name}`)),
      ],
      rows: items.map(({ letter, count, hits }) => [
        letter.toUpperCase(),
        count,
        hits,
        asPercent(t, hits / count),
      ]),
    };
  }

  return (
    <>
      <Chart
        {...shared}
        title={t('statistics.firstLetters.title')}
        note={t('statistics.firstLetters.note')}
        stat="firstLetterStats"
        seat={1}
        draw={drawOpeners}
      />
      <Chart
        {...shared}
        title={t('statistics.letters.title')}
        note={t('statistics.letters.note')}
        stat="letterStats"
        seat={0}
        draw={drawGuesses}
      />
    </>
  );
}
