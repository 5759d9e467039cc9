import type { FirstLetterStat, LetterStat } from '@reverse-hangman/shared/contracts/stats';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDictionaryName } from '../../play/dictionaries/use-dictionary';
import { columnsOf, keyRows } from '../../play/letters/key-rows';
import { capital } from '../../play/letters/writing';
import { asPercent, totalOf } from '../../ui/charts/figures';
import { Columns, Graph, Legend } from '../../ui/charts/graph';
import { axisFor } from '../../ui/charts/plot';
import { Chart, wordingFor, type Drawn, type GameScope } from './chart';
import styles from './statistics.module.css';

const shades = [1, 2, 3, 4];

interface HeatMapProps {
  language: Language;
  stats: FirstLetterStat[];
}

/** The keyboard, each key shaded by how often it was used, with its share written on it. */
function HeatMap({ language, stats }: HeatMapProps): ReactNode {
  const { t } = useTranslation();
  const rows = keyRows(alphabetOf(language));
  const counts = new Map(stats.map(({ letter, count }) => [letter, count]));
  const [total, most] = [totalOf(stats), Math.max(...counts.values())];
  // The square root keeps one favourite from washing out all the other keys.
  const shadeOf = (count: number): number => Math.ceil(Math.sqrt(count / most) * shades.length);
  const shareOf = (count: number): string =>
    count / total < 0.01 ? t('statistics.firstLetters.trace') : asPercent(t, count / total);

  return (
    <div className={styles.map} style={{ '--columns': columnsOf(rows) } as CSSProperties}>
      {rows.map((row) => (
        <div key={row[0]} lang={language}>
          {row.map((letter) => {
            const count = counts.get(letter) ?? 0;
            return (
              <span key={letter} data-shade={shadeOf(count)}>
                {capital(letter, language)}
                <small>{count > 0 && shareOf(count)}</small>
              </span>
            );
          })}
        </div>
      ))}
      <p>
        {t('statistics.firstLetters.seldom')}
        {shades.map((shade) => (
          <i key={shade} data-shade={shade} />
        ))}
        {t('statistics.firstLetters.often')}
      </p>
    </div>
  );
}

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
