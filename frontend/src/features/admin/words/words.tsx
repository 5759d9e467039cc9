import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { NewRuling, WordRuling } from '@reverse-hangman/shared/contracts/moderation';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { hasReason } from '@reverse-hangman/shared/problems';
import { rulings } from '@reverse-hangman/shared/things';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages } from '../../../platform/api/queries';
import { useConnection } from '../../../platform/api/use-connection';
import { dictionaryName } from '../../../play/dictionaries/names';
import { DictionaryName, useOpenDictionaries } from '../../../play/dictionaries/use-dictionary';
import { Button } from '../../../ui/button';
import { Field, Form, Select } from '../../../ui/form';
import { Alert, Failure, Loaded } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Moment, Note, Rows } from '../parts';
import styles from './words.module.css';

const queryKey = ['admin', 'words'];

function useRefresh(): () => void {
  const queries = useQueryClient();
  return () => void queries.invalidateQueries({ queryKey });
}

function Refusal({ error }: { error: Error | null }): ReactNode {
  const { t } = useTranslation();
  if (error && codeOf(error) === 'not-a-letter')
    return <Alert text={t('moderation.rule.notAWord')} />;
  if (hasReason(error, 'quota')) return <Alert text={t('moderation.rule.full')} />;
  return <Failure error={error} />;
}

function RulingForm({ dictionaries }: { dictionaries: Dictionary[] }): ReactNode {
  const { t, i18n } = useTranslation();
  const { call } = useConnection();
  const ids = dictionaries.map(({ id }) => id);
  const [dictionary, setDictionary] = useState(ids.includes(i18n.language) ? i18n.language : 'en');
  const [ruling, setRuling] = useState<NewRuling['ruling']>('block');
  const [word, setWord] = useState('');
  const save = useMutation({
    mutationFn: () =>
      call((api) => api('POST /admin/words', { body: { dictionary, word, ruling } })),
    onSuccess: () => setWord(''),
    onSettled: useRefresh(),
  });
  const nameOf = (id: string): string =>
    dictionaryName(t, i18n.language, id, dictionaries.find((one) => one.id === id)?.name);

  return (
    <Form busy={save.isPending} onSubmit={() => word.trim() !== '' && save.mutate()}>
      <Select
        label={t('moderation.rule.dictionary')}
        values={ids}
        value={dictionary}
        labelOf={nameOf}
        onChange={setDictionary}
      />
      <Select
        label={t('moderation.rule.ruling')}
        values={rulings}
        value={ruling}
        labelOf={(one) => t(`moderation.rule.do.${one}`)}
        onChange={setRuling}
      />
      <Field
        label={t('moderation.rule.word')}
        hint={t(`moderation.rule.hints.${ruling}`)}
        maxLength={limits.wordLength}
        autoComplete="off"
        autoCapitalize="off"
        dir="auto"
        value={word}
        onChange={setWord}
      />
      <Button type="submit" look="filled" busy={save.isPending} disabled={word.trim() === ''}>
        {t('moderation.rule.go')}
      </Button>
      <div role="status">{save.isSuccess && word === '' && t('moderation.rule.done')}</div>
      <Refusal error={save.error} />
    </Form>
  );
}

function Entry({ entry: { id, word, ruling, dictionary, at } }: { entry: WordRuling }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const undo = useMutation({
    mutationFn: () => call((api) => api('DELETE /admin/words/:id', { id })),
    onSettled: useRefresh(),
  });
  return (
    <li>
      <div className={styles.ruling}>
        <div>
          <b>
            <bdi>{word}</bdi>
          </b>{' '}
          {t(`moderation.rulings.is.${ruling}`)}
          <Note>
            <DictionaryName id={dictionary} /> · <Moment at={at} />
          </Note>
        </div>
        <Button
          aria-label={t('moderation.rulings.undoOne', { word })}
          busy={undo.isPending}
          // The next row may have moved under the pointer by the second half of a double click.
          onClick={({ detail }) => detail < 2 && undo.mutate()}
        >
          {t('moderation.rulings.undo')}
        </Button>
      </div>
      <Failure error={undo.error} />
    </li>
  );
}

export default function Words(): ReactNode {
  const { t } = useTranslation();
  const dictionaries = useOpenDictionaries();
  const pages = usePages(queryKey, (api, query) => api('GET /admin/words', { query }), {
    limit: 30,
  });
  return (
    <Columns>
      <Panel title={t('moderation.rule.title')}>
        <Loaded query={dictionaries}>{(all) => <RulingForm dictionaries={all} />}</Loaded>
      </Panel>
      <Panel title={t('moderation.rulings.title')}>
        <Rows pages={pages} empty={t('moderation.rulings.none')}>
          {(entry) => <Entry key={entry.id} entry={entry} />}
        </Rows>
      </Panel>
    </Columns>
  );
}
