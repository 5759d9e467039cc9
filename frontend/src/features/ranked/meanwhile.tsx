import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenInvitations } from '../../play/slow/invitations';
import { InvitationRow, Rows } from '../../play/slow/rows';
import { ButtonLink } from '../../ui/button';
import { Panel } from '../../ui/page';

const mostShown = 3;

/** For a queue that finds nobody. Each link takes the waiting page's place in the history. */
export function Meanwhile({ kind }: { kind: RankedKind }): ReactNode {
  const { t } = useTranslation();
  const open = (useOpenInvitations().data ?? []).toSorted(
    (one, other) => Number(other.kind === kind) - Number(one.kind === kind),
  );
  const terms = hasTrait(kind, 'slow') ? `&kind=${kind}&rated` : '';

  return (
    <Panel title={t('invite.meanwhile.title')}>
      <p>{t(open.length > 0 ? 'invite.meanwhile.some' : 'invite.meanwhile.none')}</p>
      {open.length > 0 && (
        <Rows>
          {open.slice(0, mostShown).map((invitation) => (
            <InvitationRow key={invitation.id} replace invitation={invitation} />
          ))}
        </Rows>
      )}
      {open.length > mostShown && (
        <ButtonLink replace to="/invitations">
          {t('invite.list.open')}
        </ButtonLink>
      )}
      <ButtonLink replace to={`/invite?open${terms}`}>
        {t('invite.leaveOne')}
      </ButtonLink>
    </Panel>
  );
}
