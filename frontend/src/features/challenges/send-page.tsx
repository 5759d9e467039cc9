import { drawingIn, type Drawing } from '@reverse-hangman/shared/games/drawing';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'react-router';
import { isolate } from '../../platform/i18n/format';
import { isSendable, isWordsFault, WordField } from '../../play/board/word-field';
import type { Offered } from '../../play/challenges/offer';
import { useChallenge, useMakeChallenge } from '../../play/challenges/use-challenge';
import { useChoice } from '../../play/dictionaries/choice';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { DrawingPicker } from '../../play/drawing/picker';
import { KindOptions } from '../../play/kind-options';
import { NameField } from '../../play/players/name-field';
import { nameOf, useGuestName } from '../../play/players/names';
import { useNaming } from '../../play/players/use-naming';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Failure, Problem } from '../../ui/notices';
import { Drawer } from '../../ui/options';
import { Page } from '../../ui/page';
import styles from './send.module.css';

const kinds = ['reverse-hangman', 'hangman'] as const;

function SendForm({ replyTo }: { replyTo: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const offered = useLocation().state as Offered | null;
  const [kind, setKind] = useState(offered?.kind ?? kinds[0]);
  const [offeredWords, setOfferedWords] = useState(offered?.words);
  const remembered = useChoice();
  const { id: dictionary, language } = offeredWords ?? remembered;
  const [word, setWord] = useState(offered?.word ?? '');
  const [clue, setClue] = useState('');
  const [drawing, setDrawing] = useState<Drawing>();
  const [asksName] = useState(useGuestName().chosen === undefined);
  const naming = useNaming();
  const { start, starting, problem } = useMakeChallenge();
  const field = useRef<HTMLInputElement>(null);

  const typed = { kind, word, alphabet: alphabetOf(language) };
  const attempt = [kind, dictionary, word].join();
  const [submitted, setSubmitted] = useState<string>();
  const [sent, setSent] = useState<string>();
  const busy = starting || naming.saving;

  function submit(): void {
    setSubmitted(attempt);
    if (!isSendable(typed)) {
      field.current?.focus();
      return;
    }
    const words = [{ word, clue: clue.replace(/\s+/g, ' ').trim() || null }];
    naming.signThen(() => {
      setSent(attempt);
      start({ kind, words, settings: { dictionary, drawing }, replyTo });
    });
  }

  return (
    <div className={styles.send}>
      <Form busy={busy} onSubmit={submit}>
        <WordField
          {...typed}
          ref={field}
          dictionary={dictionary}
          submitted={submitted === attempt}
          refusal={isWordsFault(problem) && sent === attempt ? problem : null}
          onChange={setWord}
        />
        <Field
          label={t('send.clue')}
          value={clue}
          maxLength={limits.clueLength}
          autoComplete="off"
          dir="auto"
          onChange={setClue}
        />
        {asksName && <NameField label={t('send.name')} {...naming.field} />}
        <Button look="filled" type="submit" busy={busy}>
          {t('send.submit')}
        </Button>
        <Failure error={naming.failure} />
        {problem && !isWordsFault(problem) && <Problem code={problem} />}
      </Form>
      <div className={styles.choices}>
        <Drawer title={t('send.options', { kind: t(`kinds.${kind}`) })}>
          <KindOptions kinds={kinds} value={kind} onChange={setKind} />
          <DrawingPicker value={drawingIn({ drawing, dictionary })} onChange={setDrawing} />
        </Drawer>
        <DictionaryPicker
          value={dictionary}
          plan={{ kind, withComputer: false }}
          onChange={() => setOfferedWords(undefined)}
        />
      </div>
    </div>
  );
}

export default function SendPage(): ReactNode {
  const { t } = useTranslation();
  const played = useChallenge(useSearchParams()[0].get('replyTo')).data;
  // A challenge that has gone, or that the reader never played, leaves an ordinary word to send.
  const answered = played?.you.role === 'player' ? played : undefined;
  const name = answered && isolate(nameOf(t, answered.maker));

  return (
    <Page title={t('send.title')} intro={name ? t('send.replying', { name }) : t('send.intro')}>
      <SendForm replyTo={answered?.code} />
    </Page>
  );
}
