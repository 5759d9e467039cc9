import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { signInPath } from '../../play/players/paths';
import { ButtonLink } from '../../ui/button';
import { DeadEnd, Page } from '../../ui/page';

interface OwnPageProps {
  title: string;
  intro?: string;
  children: (playerId: string) => ReactNode;
}

/** A page about the reader, or an invitation to play for one who never has. */
export function OwnPage({ title, intro, children }: OwnPageProps): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const player = usePlayer();

  if (player) {
    return (
      <Page key={player.id} title={title} intro={intro}>
        {children(player.id)}
      </Page>
    );
  }
  return (
    <DeadEnd title={title} text={t('myGames.none')} mood="waiting">
      <ButtonLink look="filled" to="/">
        {t('site.play')}
      </ButtonLink>
      <ButtonLink look="quiet" to={signInPath(pathname)}>
        {t('myGames.elsewhere')}
      </ButtonLink>
    </DeadEnd>
  );
}
