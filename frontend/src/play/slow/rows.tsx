import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isolate } from '../../platform/i18n/format';
import { Icon } from '../../ui/icon';
import { Face } from '../players/face';
import { nameOf } from '../players/names';
import { termsText } from './invitations';
import styles from './rows.module.css';

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  to: string;
  replace?: boolean;
  player: Player | undefined;
  headline: string;
  /** The small line under the headline. */
  children: ReactNode;
}

/** A game or an invitation on two short lines, beside the other player's face. */
export function Row({ player, headline, children, ...link }: RowProps): ReactNode {
  return (
    <li>
      <Link {...link}>
        {player && <Face playerId={player.id} />}
        <span>
          <strong>{headline}</strong> <small>{children}</small>
        </span>
        <Icon name="arrow" />
      </Link>
    </li>
  );
}

type InvitationRowProps = Pick<RowProps, 'replace'> & { invitation: Invitation };

/** One that the reader could accept. */
export function InvitationRow({ invitation, replace }: InvitationRowProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { id, from, to } = invitation;
  const name = isolate(nameOf(t, from));
  return (
    <Row
      to={`/i/${id}`}
      replace={replace}
      player={from}
      headline={t(to ? 'invite.invitesYou' : 'invite.seeks', { name })}
    >
      {termsText(t, i18n.language, invitation)}
    </Row>
  );
}
