import type { NewInvitation } from '@reverse-hangman/shared/contracts/invitation';
import { slowKinds } from '@reverse-hangman/shared/games/slow';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { isSendable, isWordsFault, WordField } from '../../play/board/word-field';
import { useChoice } from '../../play/dictionaries/choice';
import { languageOfBundled } from '../../play/dictionaries/names';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { KindOptions } from '../../play/kind-options';
import { NameField } from '../../play/players/name-field';
import { useGuestName } from '../../play/players/names';
import { useNaming } from '../../play/players/use-naming';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Form } from '../../ui/form';
import { Failure } from '../../ui/notices';
import { Page } from '../../ui/page';
import { draftIn, obstacleToRating, type Draft } from './draft';
import { PaceField, RatedField, WhomField } from './draft-fields';
import styles from './invitations.module.css';
import { NotSent } from './refusals';

function InviteForm({ first }: { first: Draft }): ReactNode {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(first);
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const [word, setWord] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const [asksName] = useState(useGuestName().chosen === undefined);
  const naming = useNaming();
  const { start, starting, problem } = useStart(
    async (api, body: NewInvitation, key) =>
      `/i/${(await api('POST /invitations', { body, key })).id}`,
  );

  const { kind, days, whom } = draft;
  const remembered = useChoice();
  const dictionary = draft.dictionary ?? remembered.id;
  const language = draft.dictionary ? languageOfBundled(draft.dictionary) : remembered.language;
  const obstacle = obstacleToRating(kind, dictionary, usePlayer());
  const rated = draft.rated && !obstacle;
  const typed = kind === 'ghost' ? null : { kind, word, alphabet: alphabetOf(language) };
  const request: NewInvitation = {
    kind,
    days,
    rated,
    settings: { dictionary },
    to: typeof whom === 'string' ? null : whom.id,
    visibility: whom === 'anybody' ? 'public' : 'private',
    word: typed && word.trim() ? word : null,
  };
  const attempt = JSON.stringify(request);
  const [submitted, setSubmitted] = useState<string>();
  const [sent, setSent] = useState<string>();
  const refusal = sent === attempt ? problem : null;
  const busy = starting || naming.saving;

  function submit(): void {
    setSubmitted(attempt);
    if (typed && request.word && !isSendable(typed)) {
      field.current?.focus();
      return;
    }
    naming.signThen(() => {
      setSent(attempt);
      start(request);
    });
  }

  return (
    <Page
      title={t('invite.form.title')}
      intro={t(days ? 'invite.form.intro' : 'invite.form.introLive')}
    >
      <div className={styles.column}>
        <Form busy={busy} onSubmit={submit}>
          <KindOptions kinds={slowKinds} value={kind} onChange={(one) => change({ kind: one })} />
          <PaceField value={days} onChange={(one) => change({ days: one })} />
          <WhomField value={whom} onChange={(one) => change({ whom: one })} />
          <div className={styles.choices}>
            <DictionaryPicker
              value={dictionary}
              plan={{ kind, withComputer: false }}
              onChange={() => change({ dictionary: undefined })}
            />
            <RatedField
              value={rated}
              obstacle={obstacle}
              onChange={(on) => change({ rated: on })}
            />
          </div>
          {typed && (
            <WordField
              {...typed}
              ref={field}
              optional={t('invite.form.word')}
              dictionary={dictionary}
              listOnly={rated}
              submitted={submitted === attempt}
              refusal={isWordsFault(refusal) ? refusal : null}
              onChange={setWord}
            />
          )}
          {asksName && <NameField label={t('send.name')} {...naming.field} />}
          <Button look="filled" type="submit" busy={busy}>
            {t(`invite.form.submit.${typeof whom === 'string' ? whom : 'player'}`)}
          </Button>
          <Failure error={naming.failure} />
          {refusal && !(request.word && isWordsFault(refusal)) && (
            <NotSent code={refusal} addressed={request.to !== null} rated={rated} />
          )}
        </Form>
        <ButtonRow>
          <ButtonLink look="quiet" to="/invitations">
            {t('invite.form.others')}
          </ButtonLink>
        </ButtonRow>
      </div>
    </Page>
  );
}

export default function InvitePage(): ReactNode {
  const [query] = useSearchParams();
  return <InviteForm key={query.toString()} first={draftIn(query)} />;
}
