import type { Api } from '@reverse-hangman/shared/client/api';
import type { PlayerRecord as Totals } from '@reverse-hangman/shared/contracts/stats';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber, asPercent } from '../../ui/charts/figures';
import { Loaded } from '../../ui/notices';
import { Options } from '../../ui/options';
import { dictionaryIn, isBundled, languageOfBundled } from '../dictionaries/names';
import { DictionaryName, useDictionary } from '../dictionaries/use-dictionary';
import { letterName } from '../letters/writing';
import {
  asMisses,
  commonestFirst,
  daring,
  nemesis,
  opener,
  payoff,
  pointsScored,
  ratio,
  solved,
  type Ratio,
} from './habits';
import styles from './player-record.module.css';
import { useReader, useStats, type Audience } from './use-stats';

type Guessing = Record<
  'scored' | 'solved' | 'opener' | 'nemesis' | 'daring' | 'payoff',
  Ratio | undefined
>;

type Loadable<Data> = ComponentProps<typeof Loaded<Data>>['query'];

interface Guessers {
  kind: WordGame;
  /** Without one, everybody. */
  player?: string;
  /** Letters of several languages do not compare, so they count in this one alone, if given. */
  dictionary?: string;
}

function useGuessing(
  { kind, player, dictionary }: Guessers,
  audience: Audience,
): Loadable<Guessing> {
  const query = { kind, player, limit: limits.pageSize };
  const outcomes = useStats('/stats/outcomes', query, audience);
  const openers = useStats('/stats/first-letters', { ...query, dictionary }, audience);
  const letters = useStats('/stats/letters', { ...query, dictionary }, audience);
  const parts = [outcomes, openers, letters];

  return {
    data: outcomes.data &&
      openers.data &&
      letters.data && {
        scored: pointsScored(outcomes.data.items),
        solved: solved(outcomes.data.items),
        opener: opener(openers.data.items),
        nemesis: nemesis(kind === 'hangman' ? asMisses(letters.data.items) : letters.data.items),
        daring: daring(outcomes.data.items),
        payoff: payoff(outcomes.data.items),
      },
    error: parts.find(({ error }) => error)?.error ?? null,
    failureReason: parts.find(({ failureReason }) => failureReason)?.failureReason ?? null,
    refetch: () => Promise.all(parts.map(({ refetch }) => refetch())),
  };
}

const recentGames = 50;

/** The dictionaries of a player's recent games, the most played first. */
function usePlayedDictionaries(
  kind: WordGame,
  player: string,
  audience: Audience,
): UseQueryResult<string[]> {
  const read = useReader(audience);

  async function ask(api: Api): Promise<string[]> {
    const { items } = await api('GET /history', { query: { kind, player, limit: recentGames } });
    const ids = items.flatMap(({ settings }) => dictionaryIn(settings) ?? []);
    return commonestFirst(ids.filter((id) => id !== hiddenListId));
  }

  return useQuery({
    queryKey: ['played-dictionaries', kind, player, audience],
    queryFn: () => read(ask),
  });
}

type Figure = (t: TFunction, habit: Ratio, language: Language) => string;

const average: Figure = (t, { part, count }) => asNumber(t, part / count);
const share: Figure = (t, { part, count }) => asPercent(t, part / count);
const letter: Figure = (_t, habit, language) => letterName(habit.letter ?? '', language);

const figures = {
  scored: average,
  conceded: average,
  solved: share,
  opener: letter,
  nemesis: letter,
  undoing: letter,
  daring: share,
  payoff: share,
};

const habitsIn: Partial<Record<WordGame, (keyof typeof figures)[]>> = {
  'reverse-hangman': ['scored', 'conceded', 'opener', 'nemesis', 'daring', 'payoff'],
  hangman: ['solved', 'opener', 'nemesis'],
  ghost: ['opener', 'undoing'],
};

interface HabitNotesProps {
  kind: WordGame;
  totals: Totals;
  player: string;
  audience: Audience;
}

function Notes(props: HabitNotesProps & { dictionary?: string }): ReactNode {
  const { kind, totals, player, audience, dictionary } = props;
  const { t } = useTranslation();
  const id = dictionary ?? 'en';
  const list = useDictionary(id, !isBundled(id)).data;
  const language = list?.language ?? languageOfBundled(id);
  const guessing = useGuessing({ kind, player, dictionary }, audience);
  const everybody = useGuessing({ kind, dictionary }, 'anybody').data;
  // What guessers score is what wordmasters concede.
  const usual = everybody && {
    ...everybody,
    undoing: everybody.nemesis,
    conceded: everybody.scored,
  };

  function show(habits: Guessing): ReactNode {
    const own = {
      ...habits,
      undoing: habits.nemesis,
      conceded: ratio(totals.pointsConceded, totals.wordsChosen),
    };
    return (
      <ul className={styles.habits}>
        {(habitsIn[kind] ?? (['opener'] as const)).map((name) => {
          const habit = own[name];
          const compares = dictionary !== undefined || figures[name] !== letter;
          const theirs = compares && usual?.[name];
          const figureOf = (shown: Ratio): string => figures[name](t, shown, language);
          if (!habit) return null;
          return (
            <li key={name}>
              <span>{t(`record.${name}.label`)}</span> <b>{figureOf(habit)}</b>{' '}
              <small>{t(`record.${name}.text`, { part: habit.part, count: habit.count })}</small>{' '}
              {theirs && <em>{t('record.everybody', { figure: figureOf(theirs) })}</em>}
            </li>
          );
        })}
      </ul>
    );
  }

  return <Loaded query={guessing}>{show}</Loaded>;
}

/** A player's habits beside everybody's, with a choice of dictionary for one who plays several. */
export function HabitNotes(props: HabitNotesProps): ReactNode {
  const { t } = useTranslation();
  const played = usePlayedDictionaries(props.kind, props.player, props.audience);
  const [picked, setPicked] = useState<string>();

  function show(ids: string[]): ReactNode {
    // History names no uploaded list, so who has played only those is counted across them.
    const dictionary = picked ?? ids[0];
    return (
      <>
        {dictionary && ids.length > 1 && (
          <Options
            legend={t('record.lettersIn')}
            values={ids}
            value={dictionary}
            labelOf={(id) => <DictionaryName id={id} />}
            onChange={setPicked}
          />
        )}
        <Notes {...props} dictionary={dictionary} />
      </>
    );
  }

  return <Loaded query={played}>{show}</Loaded>;
}
