import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import examples from './examples.json' with { type: 'json' };
import styles from './word-form.module.css';

const shown = 4;
const byDictionary: Partial<Record<string, string>> = examples;

/** A device has fewer words than the server, and offers only those that it would take. */
function useExamples(dictionary: string): string[] | undefined {
  const { call, device } = useConnection();
  const all = byDictionary[dictionary]?.split(' ') ?? [];
  const { data } = useQuery({
    queryKey: ['examples', dictionary],
    async queryFn() {
      const checks = await call((api) =>
        Promise.all(all.map((word) => api('POST /words/check', { body: { word, dictionary } }))),
      );
      return all.filter((_word, index) => checks[index]?.exists);
    },
    enabled: device !== undefined,
  });
  return device ? data : all;
}

interface ExamplesProps {
  /** Each of a match's first turns as wordmaster brings other words. */
  turn: number;
  /** A bundled one's id. */
  dictionary: string;
  language: Language;
  onPick: (word: string) => void;
}

export default function Examples({ turn, dictionary, language, onPick }: ExamplesProps): ReactNode {
  const { t } = useTranslation();
  const words = useExamples(dictionary);
  if (!words?.length) return null;
  const first = (turn * shown) % words.length;
  return (
    <div role="group" aria-label={t('choosing.examples')} className={styles.examples}>
      <p aria-hidden>{t('choosing.examples')}</p>
      {words.slice(first, first + shown).map((word) => (
        <button key={word} type="button" lang={language} onClick={() => onPick(word)}>
          {word}
        </button>
      ))}
    </div>
  );
}
