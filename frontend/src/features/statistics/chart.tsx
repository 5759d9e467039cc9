import type { Call } from '@reverse-hangman/shared/client/transport';
import type { StatsQueryInput } from '@reverse-hangman/shared/contracts/stats';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';
import { useStats, type AnswerOf, type QueryOf, type Stat } from '../../play/stats/use-stats';
import { DataTable, type Table } from '../../ui/charts/bars';
import { saveFile } from '../../ui/copy';
import { Empty, Loaded } from '../../ui/notices';
import styles from './statistics.module.css';

export function apiUrl(baseUrl: string, path: string, query: Call['query'] = {}): string {
  const url = new URL(baseUrl + path);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

function ApiCall({ title, url }: { title: string; url: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <a href={url} aria-label={t('statistics.callOf', { title })} className={styles.call}>
      {t('statistics.call')}
    </a>
  );
}

/** For figures whose call needs a token that a link cannot carry. */
function SaveAnswer({ title, answer }: { title: string; answer: object }): ReactNode {
  const { t } = useTranslation();
  const save = (): void =>
    saveFile(`${title}.json`, new Blob([JSON.stringify(answer)], { type: 'application/json' }));
  return (
    <button
      type="button"
      aria-label={t('statistics.saveOf', { title })}
      className={styles.call}
      onClick={save}
    >
      {t('statistics.save')}
    </button>
  );
}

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
  const needsToken = useSite()?.publicData === false || isOwn;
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
          {needsToken ? (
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
