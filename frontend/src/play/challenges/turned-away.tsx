import type { Barrier } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { ButtonLink } from '../../ui/button';
import { DeadEnd } from '../../ui/page';
import { nameOf } from '../players/names';
import { WaysIn } from '../players/ways-in';

function WaysOn(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ButtonLink look="filled" to="/">
        {t('site.home')}
      </ButtonLink>
      <ButtonLink to="/send">{t('send.title')}</ButtonLink>
    </>
  );
}

/** Why the reader cannot play a challenge. */
export function TurnedAway({ challenge, why }: { challenge: Challenge; why: Barrier }): ReactNode {
  const { t } = useTranslation();
  const name = isolate(nameOf(t, challenge.maker));
  return (
    <DeadEnd
      title={t(`challenge.door.${why}.title`)}
      text={t(`challenge.door.${why}.text`, { name })}
      mood={why === 'accounts' || why === 'party' ? 'waiting' : 'sorry'}
    >
      {why === 'accounts' ? <WaysIn next={`/c/${challenge.code}`} /> : <WaysOn />}
    </DeadEnd>
  );
}

export function NoChallenge(): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('challenge.door.unknown.title')} text={t('challenge.door.unknown.text')}>
      <WaysOn />
    </DeadEnd>
  );
}

/** What a link to another player's board shows. */
export default function OthersBoard(): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('challenge.door.board.title')} text={t('challenge.door.board.text')}>
      <WaysOn />
    </DeadEnd>
  );
}
