import type { Relation } from '@reverse-hangman/shared/contracts/friends';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { nameOf } from '../../play/players/names';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Dots } from '../../ui/dots';
import styles from './friends.module.css';
import type { Action, Actions } from './use-actions';

interface ActionsProps {
  player: Player;
  relation: Relation;
  actions: Actions;
}

const actionsFor: Record<Relation, Action[]> = {
  none: ['ask'],
  asking: ['accept', 'decline'],
  asked: ['takeBack'],
  friend: [],
  blocked: ['unblock'],
};

export function ActionButtons({ player, relation, actions }: ActionsProps): ReactNode {
  const { t } = useTranslation();
  return actionsFor[relation].map((action) => (
    <Button
      key={action}
      look={action === 'accept' ? 'filled' : action === 'ask' ? 'outlined' : 'quiet'}
      busy={actions.isPending}
      // By a double click's second half, the opposite button may be in this place.
      onClick={({ detail }) => detail < 2 && actions.mutate({ action, player })}
    >
      {t(`friends.${action}`)}
    </Button>
  ));
}

export function InviteLink({ player: { id, name } }: { player: Player }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonLink look="filled" to={`/invite?${new URLSearchParams({ to: id, name })}`}>
      {t('friends.invite')}
    </ButtonLink>
  );
}

/** What is seldom wanted, and should not happen by a slip. */
export function Menu({ player, relation, actions }: ActionsProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const name = isolate(nameOf(t, player));
  if (relation === 'blocked') return null;

  const offered: Action[] = relation === 'friend' ? ['remove', 'block'] : ['block'];
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={t('friends.menu', { name })}
        className={styles.tool}
        onClick={() => setOpen(true)}
      >
        <Dots size="1.25em" />
      </button>
      <Dialog title={name} open={open} onClose={close}>
        <div className={styles.choices}>
          {offered.map((action) => (
            <Button
              key={action}
              data-danger={action === 'block' || undefined}
              onClick={() => {
                close();
                actions.mutate({ action, player });
              }}
            >
              {t(`friends.${action}`)}
            </Button>
          ))}
          <small>{t('friends.blockText')}</small>
          <Button look="quiet" onClick={close}>
            {t('site.cancel')}
          </Button>
        </div>
      </Dialog>
    </>
  );
}
