import type { PlayerRecord as Totals } from '@reverse-hangman/shared/contracts/stats';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber, asPercent } from '../../ui/charts/figures';
import { isBundled, languageOfBundled } from '../dictionaries/bundled';
import { DictionaryName } from '../dictionaries/dictionary-name';
import { useDictionary } from '../dictionaries/use-dictionary';
import { letterName } from '../letters/writing';
import { Loaded } from '../../ui/loaded';
import { Options } from '../../ui/options';
import { ratio, type Ratio } from './habits';
import styles from './player-record.module.css';
import { useGuessing, type Guessing } from './use-guessing';
import { usePlayedDictionaries } from './use-played-dictionaries';
import type { Eyes } from './use-stats';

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
  eyes: Eyes;
}

function Notes(props: HabitNotesProps & { dictionary?: string }): ReactNode {
  const { kind, totals, player, eyes, dictionary } = props;
  const { t } = useTranslation();
  const id = dictionary ?? 'en';
  const list = useDictionary(id, !isBundled(id)).data;
  const language = list?.language ?? languageOfBundled(id);
  const guessing = useGuessing({ kind, player, dictionary }, eyes);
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
  const played = usePlayedDictionaries(props.kind, props.player, props.eyes);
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
