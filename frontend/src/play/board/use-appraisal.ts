import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { useDebounced } from '../../platform/hooks';
import { useProblemText } from '../../platform/i18n/format';
import { dictionaryName, isBundled, languageName } from '../dictionaries/names';
import { useDictionary } from '../dictionaries/use-dictionary';
import { appraise } from './appraisal';
import type { MissingWord } from './missing-word';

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

interface Typing {
  word: string;
  alphabet: Alphabet;
  dictionary: string;
  /** Whether this very word has been handed in. */
  submitted: boolean;
  /** What the server said to it. */
  refusal: ProblemCode | null;
  /** Whether a word that the list lacks will be refused, with no look elsewhere. */
  listOnly?: boolean;
}

interface Judgement {
  /** What is wanted, or what is wrong with the word. */
  verdict: string;
  refused: boolean;
  /** Whether the word is known to do. */
  good: boolean;
  /** The word, if it was refused because a bundled dictionary lacks it. */
  missing: MissingWord | null;
}

/** Judges a word for Reverse Hangman while it is typed. */
export function useAppraisal(typing: Typing): Judgement {
  const { word, alphabet, dictionary } = typing;
  const { t, i18n } = useTranslation();
  const { device } = useConnection();
  const problemText = useProblemText();
  const { flaw } = appraise(word, alphabet);
  const listed = useListed(flaw ? null : word, dictionary);
  const isList = !isBundled(dictionary);
  const facts = useDictionary(dictionary, isList || listed === false).data;
  const name = dictionaryName(t, i18n.language, dictionary);

  // Every word starts out too short, which is no fault until it is submitted.
  const unfinished = flaw === 'too-few-letters' && !typing.submitted;
  const problem = unfinished ? null : (flaw ?? typing.refusal);

  function verdict(): string {
    if (problem === 'not-a-letter')
      return t('choosing.notALetter', { language: languageName(alphabet.language, i18n.language) });
    if (isList && facts === null) return t('dictionaries.obstacles.gone');
    const isMissing = problem === 'unknown-word' || (!problem && listed === false);
    if (isMissing && device) return t('device.unlisted');
    if (isMissing && isList) return t('choosing.notInList');
    if (problem) return problemText(problem);
    if (listed) return t('choosing.good');
    if (listed === undefined || !facts) return t('choosing.hint', { ...distinctLetterRange, name });
    if (typing.listOnly || !facts.outside) return t('choosing.unknown');
    return t('choosing.unlisted');
  }

  const isReportable = problem === 'unknown-word' && !device && !isList;
  return {
    verdict: verdict(),
    refused: problem !== null,
    good: !problem && listed === true,
    missing: isReportable ? { word, dictionary } : null,
  };
}
