import { spacedNumber } from '@reverse-hangman/shared/games/hashi/notation/board-number';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { CopyButton } from '../../ui/copy';
import { Dialog } from '../../ui/dialog';
import { boardLink } from './number';
import styles from './share.module.css';

/** The ways to pass a board on. None of them gives a bridge away. */
export function Share({ view }: { view: ViewOf<'hashi'> }): ReactNode {
  const { boardId, number, difficulty } = view;
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (boardId === null) return null;

  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('hashi.game.share.button')}
      </Button>
      <Dialog title={t('hashi.game.share.title')} open={open} onClose={close}>
        {number && (
          <>
            <p className={styles.spoken}>{spacedNumber(number)}</p>
            <p>{t('hashi.number.advice')}</p>
          </>
        )}
        <p>{t('hashi.game.share.text')}</p>
        <code className={styles.id}>{boardId}</code>
        <ButtonRow>
          <CopyButton label={t('hashi.game.share.link')} text={boardLink(view)} />
          <CopyButton label={t('hashi.game.share.id')} text={boardId} />
          <ButtonLink
            look="quiet"
            to={`/hashi/print?board=${boardId}&difficulty=${difficulty ?? ''}${number ? `&number=${number}` : ''}`}
          >
            {t('hashi.game.share.print')}
          </ButtonLink>
        </ButtonRow>
        <ButtonRow>
          <Button onClick={close}>{t('site.close')}</Button>
        </ButtonRow>
      </Dialog>
    </>
  );
}
