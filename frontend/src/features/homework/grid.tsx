import type {
  ChallengeKind,
  PlayedWord,
  ResultRow,
} from '@reverse-hangman/shared/contracts/challenge';
import { memo, useId, useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { scoreText } from '../../play/challenges/wording';
import { nameOf } from '../../play/players/names';
import { Spoken } from '../../ui/notices';
import { moveInGrid } from './grid-keys';
import styles from './grid.module.css';
import type { Sheet } from './use-sheet';
import { verdictOf, verdicts } from './verdict';
import { wordName, WordName, type Words } from './word-name';

/** A cell of the grid. Without a word's number, it is the one with the pupil's name. */
export interface Spot {
  playerId: string;
  number?: number;
}

interface Column {
  number: number;
  name: string;
}

interface RowProps {
  kind: ChallengeKind;
  row: ResultRow;
  columns: Column[];
  /** The one cell of the grid that Tab stops at, if it is in this row. */
  stop: Spot | undefined;
  onFocus: (spot: Spot) => void;
  onOpen: (spot: Spot) => void;
}

const Row = memo(function Row({ kind, row, columns, stop, onFocus, onOpen }: RowProps): ReactNode {
  const { t } = useTranslation();
  const { player, words, played } = row;
  const name = nameOf(t, player);
  // A row has few different results, and putting one into words is slow beside drawing it.
  const said = new Map<string, string>();

  function say(word: PlayedWord | undefined): string {
    const verdict = verdictOf(word);
    const key = [verdict, word?.points, word?.timeMs].join();
    const text =
      said.get(key) ??
      (word && verdict === 'got' ? scoreText(t, kind, word) : t(`homework.grid.${verdict}`));
    said.set(key, text);
    return text;
  }

  const buttonAt = (number?: number): ComponentProps<'button'> => ({
    type: 'button',
    tabIndex: stop && stop.number === number ? 0 : -1,
    onFocus: () => onFocus({ playerId: player.id, number }),
    onClick: () => onOpen({ playerId: player.id, number }),
  });

  return (
    <tr>
      <th scope="row">
        <button {...buttonAt()}>
          <bdi>{name}</bdi>{' '}
          <small>
            {t('homework.grid.standing', {
              played,
              wordCount: words.length,
              score: scoreText(t, kind, row),
            })}
          </small>
        </button>
      </th>
      {columns.map(({ number, name: title }) => {
        const word = words[number - 1];
        const verdict = verdictOf(word);
        return (
          <td key={number}>
            <button
              {...buttonAt(number)}
              data-verdict={verdict}
              aria-label={`${name}, ${title}: ${say(word)}`}
            >
              {verdict === 'got' && word?.points}
            </button>
          </td>
        );
      })}
    </tr>
  );
});

/** So many fit a page at its full width. */
const wordsAcross = 20;

interface GridProps {
  challenge: Words;
  sheet: Sheet;
  onOpen: (spot: Spot) => void;
}

/** Pupils by words. Rows whose results are unchanged are not drawn again. */
export function Grid({ challenge, sheet: { rows, words, numbers }, onOpen }: GridProps): ReactNode {
  const { t } = useTranslation();
  const helpId = useId();
  const [focused, setFocused] = useState<Spot>();
  const { kind, language, words: dealt } = challenge;
  const columns = useMemo(
    () =>
      numbers.map((number) => ({
        number,
        name: wordName(t, { kind, language, words: dealt }, number),
      })),
    [t, kind, language, dealt, numbers],
  );
  const isShown = rows.some(({ player }) => player.id === focused?.playerId);
  const stop = isShown ? focused : rows[0] && { playerId: rows[0].player.id };

  return (
    <>
      <div className={styles.frame} data-narrow={words.length <= wordsAcross}>
        <table role="grid" aria-label={t('homework.grid.label')} aria-describedby={helpId}>
          <thead>
            <tr>
              <th scope="col">
                <Spoken>{t('homework.grid.pupil')}</Spoken>
                <small aria-hidden>{t('homework.grid.missedBy')}</small>
              </th>
              {words.map(({ number, missed, played }) => (
                <th key={number} scope="col">
                  <span>
                    <WordName of={challenge} number={number} />
                  </span>
                  <small aria-hidden>{played > 0 ? missed : '–'}</small>
                  <Spoken>, {t('homework.grid.figures', { missed, played })}</Spoken>
                </th>
              ))}
            </tr>
          </thead>
          <tbody onKeyDown={moveInGrid}>
            {rows.map((row) => (
              <Row
                key={row.player.id}
                kind={kind}
                row={row}
                columns={columns}
                stop={stop?.playerId === row.player.id ? stop : undefined}
                onFocus={setFocused}
                onOpen={onOpen}
              />
            ))}
          </tbody>
        </table>
      </div>
      <ul aria-hidden className={styles.legend}>
        {verdicts.map((verdict) => (
          <li key={verdict}>
            <b data-verdict={verdict}>{verdict === 'got' && 1}</b>
            {t(`homework.grid.${verdict}`)}
          </li>
        ))}
      </ul>
      <Spoken id={helpId}>{t('homework.grid.keys')}</Spoken>
    </>
  );
}
