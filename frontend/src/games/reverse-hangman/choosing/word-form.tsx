import {
  distinctLetterRange,
  goalFor,
  livesFor,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { useDebounced } from '../../../platform/hooks';
import { useProblemText } from '../../../platform/i18n/format';
import { FromList, SecretForm } from '../../../play/board/secret-form';
import { dictionaryName, isBundled, languageName } from '../../../play/dictionaries/names';
import { useDictionary } from '../../../play/dictionaries/use-dictionary';
import { isSharedDevice } from '../../../play/seats';
import { lettersToGoal } from '../board/position';
import type { MatchTable } from '../match/match';
import { appraise } from './appraisal';
import styles from './word-form.module.css';

interface TermsProps {
  distinctLetters: number;
  playable: boolean;
  alphabet: Alphabet;
}

/** What a word would give the guesser. */
function Terms({ distinctLetters, playable, alphabet }: TermsProps): ReactNode {
  const { t } = useTranslation();
  const toGoal = lettersToGoal({
    remaining: alphabet.letters.length,
    goal: goalFor(distinctLetters),
  });
  return (
    <ul className={styles.terms}>
      <li>
        <b>{distinctLetters || '–'}</b> {t('choosing.distinct')}
      </li>
      <li>
        <b>{playable ? livesFor(distinctLetters) : '–'}</b> {t('choosing.lives')}
      </li>
      <li>
        <b>{playable ? toGoal : '–'}</b> {t('choosing.goal')}
      </li>
    </ul>
  );
}

/** Whether the bundled list has the word. Undefined while that is not known, or for no word. */
function useListed(word: string | null, dictionary: string): boolean | undefined {
  const { call } = useConnection();
  const settled = useDebounced(word, 250);
  const { data } = useQuery({
    queryKey: ['listed', dictionary, settled],
    queryFn: () =>
      call((api) =>
        api('POST /words/check', { body: { word: settled ?? '', dictionary, listOnly: true } }),
      ),
    enabled: settled !== null,
    retry: false,
    staleTime: Infinity,
    gcTime: 0,
  });
  return word === settled ? data?.exists : undefined;
}

const Examples = lazy(() => import('./examples'));

interface WordFormProps {
  table: MatchTable;
  alphabet: Alphabet;
}

function refusalOf(word: string, { refused }: MatchTable): ProblemCode | null {
  return refused?.move.type === 'word' && refused.move.word === word ? refused.code : null;
}

export function WordForm({ table, alphabet }: WordFormProps): ReactNode {
  const { game, play, pending } = table;
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const [word, setWord] = useState('');
  const [submitted, setSubmitted] = useState<string>();
  const { distinctLetters, flaw } = appraise(word, alphabet);
  const { dictionary } = game.settings;
  const { language } = alphabet;
  const listed = useListed(flaw ? null : word, dictionary);
  const name = dictionaryName(t, i18n.language, dictionary);
  const isList = !isBundled(dictionary);
  const facts = useDictionary(dictionary, isList || listed === false).data;

  // Every word starts out too short, which is no fault until it is submitted.
  const unfinished = flaw === 'too-few-letters' && word !== submitted;
  const problem = unfinished ? null : (flaw ?? refusalOf(word, table));

  function verdict(): string {
    if (problem === 'not-a-letter')
      return t('choosing.notALetter', { language: languageName(language, i18n.language) });
    if (isList && facts === null) return t('dictionaries.obstacles.gone');
    if (isList && (problem === 'unknown-word' || (!problem && listed === false)))
      return t('choosing.notInList');
    if (problem) return problemText(problem);
    if (listed) return t('choosing.good');
    if (listed === undefined || !facts) return t('choosing.hint', { ...distinctLetterRange, name });
    if (game.ranked || !facts.outside) return t('choosing.unknown');
    return t(facts.wordCount === 0 ? 'choosing.outsideOnly' : 'choosing.unlisted');
  }

  function submit(chosen: string): void {
    setWord(chosen);
    setSubmitted(chosen);
    if (!appraise(chosen, alphabet).flaw) play({ type: 'word', word: chosen });
  }

  return (
    <>
      <SecretForm
        word={word}
        alphabet={alphabet}
        masked={isSharedDevice(game)}
        busy={pending.length > 0}
        verdict={verdict()}
        refused={problem !== null}
        onChange={setWord}
        onSubmit={submit}
      >
        <Terms distinctLetters={distinctLetters} playable={!flaw} alphabet={alphabet} />
        {game.opponent === 'computer' && !isList && (
          <div className={styles.examplesPlace}>
            <Suspense>
              <Examples
                turn={Math.floor(game.view.rounds.length / 2)}
                dictionary={dictionary}
                language={language}
                onPick={submit}
              />
            </Suspense>
          </div>
        )}
      </SecretForm>
      {isList && (
        <FromList
          dictionary={dictionary}
          language={language}
          suiting="reverse-hangman"
          onPick={submit}
        />
      )}
    </>
  );
}
