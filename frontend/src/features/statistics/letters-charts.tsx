import type { FirstLetterStat, LetterStat } from '@reverse-hangman/shared/contracts/stats';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asPercent, totalOf } from '../../ui/charts/figures';
import { Columns, Graph, Legend } from '../../ui/charts/graph';
import { axisFor } from '../../ui/charts/plot';
import { useDictionaryName } from '../../play/dictionaries/use-dictionary';
import { capital } from '../../play/letters/writing';
import { Chart, wordingFor, type Drawn, type GameScope } from './chart';
import { HeatMap } from './heat-map';

/** More columns than this leave no room for their letters. The table has them all. */
const mostColumns = 30;

interface LettersChartsProps extends GameScope {
  /** Letters are counted in one dictionary, since those of several alphabets do not compare. */
  dictionary: string;
  language: Language;
}

export function LettersCharts({
  kind,
  dictionary,
  language,
  ...scope
}: LettersChartsProps): ReactNode {
  const { t } = useTranslation();
  const name = useDictionaryName(dictionary);
  const wording = wordingFor(kind);
  const within = t('statistics.within', { name });
  const shared = { ...scope, query: { ...scope.query, dictionary, limit: limits.pageSize } };

  const drawOpeners = (items: FirstLetterStat[]): Drawn => ({
    picture: <HeatMap language={language} stats={items} />,
    head: [t('statistics.letter'), t('statistics.rounds'), t('statistics.share')],
    rows: items.map(({ letter, count }) => [
      capital(letter, language),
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
          <div lang={language}>
            <Graph axis={axis} labels={shown.map(({ letter }) => capital(letter, language))}>
              <Columns look="hatched" axis={axis} values={counts} />
              <Columns look="solid" axis={axis} values={shown.map(({ hits }) => hits)} />
            </Graph>
          </div>
          <Legend
            hatched={t('statistics.letters.safe', wording)}
            solid={t('statistics.letters.hits', wording)}
          />
        </>
      ),
      head: [
        t('statistics.letter'),
        ...(['guessed', 'hits', 'rate'] as const).map((name) =>
          t(`statistics.letters.${name}`, wording),
        ),
      ],
      rows: items.map(({ letter, count, hits }) => [
        capital(letter, language),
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
        title={t('statistics.firstLetters.title', wording)}
        note={`${t('statistics.firstLetters.note')} ${within}`}
        stat="/stats/first-letters"
        seat={1}
        draw={drawOpeners}
      />
      <Chart
        {...shared}
        title={t('statistics.letters.title', wording)}
        note={`${t('statistics.letters.note', wording)} ${within}`}
        stat="/stats/letters"
        seat={0}
        draw={drawGuesses}
      />
    </>
  );
}
