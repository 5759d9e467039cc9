import { codeOf } from '@reverse-hangman/shared/client/retry';
import { limits } from '@reverse-hangman/shared/limits';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import type { MissingWord } from '../../play/board/missing-word';
import { useChoice } from '../../play/dictionaries/choice';
import { dictionaryName } from '../../play/dictionaries/names';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field, Form, Select } from '../../ui/form';
import { Alert, Failure, Loaded } from '../../ui/notices';
import { keyOf, sceneAt, type Scene } from './subjects';

const missingWord = 'word';

const explained = ['not-found', 'wrong-phase', 'not-a-letter', 'rate-limited'] as const;

function Refusal({ error }: { error: Error | null }): ReactNode {
  const { t } = useTranslation();
  const code = explained.find((one) => error && one === codeOf(error));
  return code ? <Alert text={t(`reports.refusals.${code}`)} /> : <Failure error={error} />;
}

function ReportForm({ scene, onClose }: { scene: Scene; onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation();
  const { callAsPlayer } = useConnection();
  const ownId = usePlayer()?.id;
  const choice = useChoice();
  const { missing } = (useLocation().state ?? {}) as { missing?: MissingWord };
  const dictionary =
    missing?.dictionary ??
    scene.dictionary ??
    (isUploadId(choice.id) ? choice.language : choice.id);
  const subjects = missing ? [] : scene.subjects.filter((one) => keyOf(one) !== ownId);
  const keys = [...subjects.map(keyOf), missingWord];
  const subjectFor = (key: string): Scene['subjects'][number] | undefined =>
    subjects.find((one) => keyOf(one) === key);

  const [chosen, setChosen] = useState(keys[0] ?? missingWord);
  const [word, setWord] = useState(missing?.word ?? '');
  const [comment, setComment] = useState('');
  const [sent, setSent] = useState(false);
  const report = subjectFor(chosen)?.report ?? { about: 'word', dictionary, word };
  const lacksWord = chosen === missingWord && !word.trim();
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => callAsPlayer((api) => api('POST /reports', { body: { ...report, comment } })),
  });

  function labelOf(key: string): string {
    const { report: { about } = { about: missingWord }, text = '' } = subjectFor(key) ?? {};
    return t(`reports.choices.${about}`, { text: isolate(text) });
  }

  function submit(): void {
    setSent(true);
    if (!lacksWord) mutate();
  }

  if (isSuccess) {
    return (
      <>
        <p role="status">{t('reports.thanks')}</p>
        <Button autoFocus look="filled" onClick={({ detail }) => detail < 2 && onClose()}>
          {t('site.close')}
        </Button>
      </>
    );
  }
  return (
    <Form busy={isPending} onSubmit={submit}>
      <p>{t(missing || subjects.length > 0 ? 'reports.intro' : 'reports.elsewhere')}</p>
      {subjects.length > 0 && (
        <Select
          label={t('reports.what')}
          values={keys}
          value={chosen}
          labelOf={labelOf}
          onChange={setChosen}
        />
      )}
      {chosen === missingWord && (
        <Field
          label={t('reports.word', {
            dictionary: dictionaryName(t, i18n.language, dictionary, dictionary),
          })}
          value={word}
          fault={sent && lacksWord && t('reports.noWord')}
          maxLength={limits.wordLength}
          autoComplete="off"
          autoCapitalize="none"
          dir="auto"
          onChange={setWord}
        />
      )}
      <Field
        label={t('reports.comment')}
        value={comment}
        maxLength={limits.reportCommentLength}
        autoComplete="off"
        dir="auto"
        onChange={(typed) => setComment(typed.replace(/\p{Cc}/gu, ' '))}
      />
      <ButtonRow>
        <Button onClick={onClose}>{t('site.cancel')}</Button>
        <Button look="filled" type="submit" busy={isPending}>
          {t('reports.send')}
        </Button>
      </ButtonRow>
      <Refusal error={error} />
    </Form>
  );
}

/** It lies over the page that it is about, so a game goes on behind it. */
export default function ReportDialog(): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const close = (): void => void navigate({ search }, { replace: true });
  const query = useQuery({
    queryKey: ['reportable', pathname],
    queryFn: () => call((api) => sceneAt(api, pathname)),
    staleTime: Infinity,
    gcTime: 0,
  });

  return (
    <Dialog title={t('reports.title')} open onClose={close}>
      <Loaded query={query}>{(scene) => <ReportForm scene={scene} onClose={close} />}</Loaded>
      {!query.data && <Button onClick={close}>{t('site.cancel')}</Button>}
    </Dialog>
  );
}
