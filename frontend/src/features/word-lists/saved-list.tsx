import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { noteOpened } from '../../play/dictionaries/choice';
import { languageName } from '../../play/dictionaries/names';
import { useUploads } from '../../play/dictionaries/use-dictionaries';
import { useWords } from '../../play/dictionaries/use-words';
import WordBrowser from '../../play/dictionaries/word-browser';
import { Invitation } from '../../play/online/invitation';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';
import { Columns, Panel } from '../../ui/panel';
import { saveFile } from '../../ui/save-file';
import { DeleteList } from './delete-list';
import { draft } from './draft';
import { listLimits } from './list-problem';
import { Suits } from './suits';
import styles from './word-lists.module.css';

/** With a byte order mark, without which a spreadsheet guesses at the encoding. */
const asFile = (words: string[]): Blob =>
  new Blob(['\ufeff', words.join('\n'), '\n'], { type: 'text/plain' });

/** A longer list is better downloaded and changed in an editor. */
const mostEdited = 5000;

interface SavedListProps {
  list: Dictionary;
  /** The buttons that start a game with it. */
  children: ReactNode;
}

export function SavedList({ list, children }: SavedListProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { id, name, language, wordCount, expiresAt } = list;
  const words = useWords(id).data;
  const isYours = useUploads().data?.some((one) => one.id === id);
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
          <Panel title={t('lists.play')}>
            <Suits suits={list.suits} />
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
          <WordBrowser id={id} language={language} />
        </Panel>
      </Columns>
      <div className={styles.keeping}>
        {expiresAt && <p>{t('lists.expiry', { ...listLimits, when: new Date(expiresAt) })}</p>}
        <ButtonRow>
          <ButtonLink look="quiet" to="/lists">
            {t('lists.yours')}
          </ButtonLink>
          {words && (
            <Button look="quiet" onClick={() => saveFile(`${name}.txt`, asFile(words))}>
              {t('lists.download')}
            </Button>
          )}
          {words && words.length <= mostEdited && (
            <ButtonLink look="quiet" to="/lists" onClick={() => draft.set(words.join('\n'))}>
              {t('lists.editCopy')}
            </ButtonLink>
          )}
          {isYours && <DeleteList list={list} />}
        </ButtonRow>
      </div>
    </Page>
  );
}
