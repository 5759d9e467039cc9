import type { StatsQueryInput } from '@reverse-hangman/shared/contracts/stats';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useConnection } from '../../platform/api/use-connection';
import { DataTable, type Table } from '../../ui/charts/data-table';
import { useStats, type AnswerOf, type QueryOf, type Stat } from '../../play/stats/use-stats';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import { ApiCall, apiUrl, SaveAnswer } from './api-call';
import styles from './statistics.module.css';

/** What the page tells each of its charts. */
export interface Scope {
  query: StatsQueryInput;
  /** What to say when there is nothing to count. */
  empty: string;
}

/** The scope of a chart whose wording depends on the game. */
export interface GameScope<Kind = WordGame> extends Scope {
  kind: Kind;
}

/** Picks a text's `_hangman` or `_ghost` form, where it has one. */
export const wordingFor = (
  kind: WordGame,
): { context: Exclude<WordGame, 'reverse-hangman'> | undefined } => ({
  context: kind === 'reverse-hangman' ? undefined : kind,
});

export interface Drawn extends Table {
  picture: ReactNode;
}

type List = Exclude<Stat, '/stats/record'>;

interface ChartProps<Name extends List> {
  title: string;
  note: string;
  stat: Name;
  query: QueryOf<Name>;
  empty: string;
  /** Whose marker it is drawn with. */
  seat: number;
  /** Never called with an empty list. */
  draw: (items: AnswerOf<Name>['items']) => Drawn;
}

/** One list of the API as a picture, as a table, and as the call that gets it. */
export function Chart<Name extends List>(props: ChartProps<Name>): ReactNode {
  const { title, note, stat, query, empty, seat, draw } = props;
  const isOwn = query.player !== undefined;
  const answer = useStats(stat, query, isOwn ? 'own' : 'anybody');
  const url = apiUrl(useConnection().baseUrl, stat, query);
  // Old figures may bridge a short wait, but not a server that does not answer.
  const isOutdated = answer.isPlaceholderData && answer.failureReason !== null;

  function show(page: AnswerOf<Name>): ReactNode {
    const { items } = page;
    const drawn = items.length > 0 && draw(items);
    return (
      <>
        {drawn ? <div aria-hidden>{drawn.picture}</div> : <Empty>{empty}</Empty>}
        <div className={styles.sources}>
          {drawn && <DataTable title={title} head={drawn.head} rows={drawn.rows} />}
          {isOwn ? (
            drawn && <SaveAnswer title={title} answer={page} />
          ) : (
            <ApiCall title={title} url={url} />
          )}
        </div>
      </>
    );
  }

  return (
    <section
      aria-label={title}
      aria-busy={answer.isPlaceholderData && !isOutdated}
      className={styles.chart}
      data-seat={seat}
    >
      <div>
        <h2>{title}</h2>
        <small>{note}</small>
      </div>
      <Loaded<AnswerOf<Name>> query={isOutdated ? { ...answer, data: undefined } : answer}>
        {show}
      </Loaded>
    </section>
  );
}
