import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { choose, forgetOpened, noteOpened, useChoice } from '../../play/dictionaries/choice';
import { languageName } from '../../play/dictionaries/names';
import { useUploads } from '../../play/dictionaries/use-dictionary';
import { Invitation } from '../../play/online/invitation';
import { Button, ButtonLink, ButtonRow, StickyLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/notices';
import { Columns, Page, Panel } from '../../ui/page';
import { ListCopies } from './list-copies';
import { listLimits, Suits } from './list-notes';
import { SavedEntries } from './saved-entries';
import styles from './word-lists.module.css';

function DeleteList({ list: { id, language } }: { list: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const isChosen = useChoice().id === id;
  const [open, setOpen] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) => api('DELETE /dictionaries/:id', { id })).catch((refusal: unknown) => {
        // An earlier try, whose answer was lost, or another tab has deleted it.
        if (codeOf(refusal) !== 'not-found') throw refusal;
      }),
    async onSuccess() {
      forgetOpened(id);
      if (isChosen) choose({ id: language, language });
      await queries.invalidateQueries({
        queryKey: ['dictionaries', 'uploads'],
        refetchType: 'none',
      });
      await navigate('/lists', { replace: true });
      queries.setQueryData(['dictionary', id], null);
    },
  });

  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('lists.delete.button')}
      </Button>
      <Dialog title={t('lists.delete.title')} open={open} onClose={() => setOpen(false)}>
        <p>{t('lists.delete.text')}</p>
        <ButtonRow>
          <Button onClick={() => setOpen(false)}>{t('site.cancel')}</Button>
          <Button look="filled" data-danger busy={isPending} onClick={() => mutate()}>
            {t('lists.delete.confirm')}
          </Button>
        </ButtonRow>
        <Failure error={error} />
      </Dialog>
    </>
  );
}

interface SavedListProps {
  list: Dictionary;
  /** The buttons that start a game with it. */
  children: ReactNode;
}

export function SavedList({ list, children }: SavedListProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { id, name, language, wordCount, expiresAt } = list;
  const isYours = useUploads().data?.some((one) => one.id === id) ?? false;
  const link = new URL(`lists/${id}`, document.baseURI).href;

  useEffect(() => {
    if (list.origin === 'upload') noteOpened(list);
  }, [list]);

  return (
    <Page
      title={name}
      intro={`${languageName(language, i18n.language)} · ${t('dictionaries.words', { count: wordCount })}`}
    >
      <Columns>
        <div className={styles.uses}>
          {list.suits.hangman > 0 && (
            <StickyLink to={`/lists/${id}/homework`}>{t('homework.set')}</StickyLink>
          )}
          <Panel title={t('lists.play')}>
            <Suits suits={list.suits} wordCount={wordCount} />
            <div className={styles.ways}>{children}</div>
          </Panel>
          <Panel title={t('lists.share')}>
            <Invitation
              link={link}
              advice={t('lists.shareText')}
              message={t('lists.message', { name })}
            />
          </Panel>
        </div>
        <Panel title={t('lists.words')}>
          <SavedEntries key={id} list={list} isYours={isYours} />
        </Panel>
      </Columns>
      <div className={styles.keeping}>
        {expiresAt && <p>{t('lists.expiry', { ...listLimits, when: new Date(expiresAt) })}</p>}
        <ButtonRow>
          <ButtonLink look="quiet" to="/lists">
            {t('lists.yours')}
          </ButtonLink>
          <ListCopies list={list} />
          {isYours && <DeleteList list={list} />}
        </ButtonRow>
      </div>
    </Page>
  );
}
