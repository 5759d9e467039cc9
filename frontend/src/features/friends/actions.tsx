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
import type { Deed, Deeds } from './use-deeds';

interface ActionsProps {
  player: Player;
  relation: Relation;
  deeds: Deeds;
}

const deedsFor: Record<Relation, Deed[]> = {
  none: ['ask'],
  asking: ['accept', 'decline'],
  asked: ['takeBack'],
  friend: [],
  blocked: ['unblock'],
};

export function DeedButtons({ player, relation, deeds }: ActionsProps): ReactNode {
  const { t } = useTranslation();
  return deedsFor[relation].map((deed) => (
    <Button
      key={deed}
      look={deed === 'accept' ? 'filled' : deed === 'ask' ? 'outlined' : 'quiet'}
      busy={deeds.isPending}
      // By a double click's second half, the opposite button may be in this place.
      onClick={({ detail }) => detail < 2 && deeds.mutate({ deed, player })}
    >
      {t(`friends.${deed}`)}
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
export function Menu({ player, relation, deeds }: ActionsProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const name = isolate(nameOf(t, player));
  if (relation === 'blocked') return null;

  const offered: Deed[] = relation === 'friend' ? ['remove', 'block'] : ['block'];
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
          {offered.map((deed) => (
            <Button
              key={deed}
              data-danger={deed === 'block' || undefined}
              onClick={() => {
                close();
                deeds.mutate({ deed, player });
              }}
            >
              {t(`friends.${deed}`)}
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
