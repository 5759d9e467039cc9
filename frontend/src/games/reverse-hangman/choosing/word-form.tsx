import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { appraise } from '../../../play/board/appraisal';
import { ReportMissing } from '../../../play/board/missing-word';
import { FromList, SecretForm } from '../../../play/board/secret-form';
import { Terms } from '../../../play/board/terms';
import { useAppraisal } from '../../../play/board/use-appraisal';
import { isBundled } from '../../../play/dictionaries/names';
import { isSharedDevice } from '../../../play/seats';
import type { MatchTable } from '../match/match';
import styles from './word-form.module.css';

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
  const [word, setWord] = useState('');
  const [submitted, setSubmitted] = useState<string>();
  const { dictionary } = game.settings;
  const { language } = alphabet;
  const isList = !isBundled(dictionary);
  const { verdict, refused, missing } = useAppraisal({
    word,
    alphabet,
    dictionary,
    submitted: word === submitted,
    refusal: refusalOf(word, table),
    listOnly: game.ranked,
  });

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
        verdict={
          <>
            {verdict} <ReportMissing missing={missing} />
          </>
        }
        refused={refused}
        onChange={setWord}
        onSubmit={submit}
      >
        <Terms word={word} alphabet={alphabet} />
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
