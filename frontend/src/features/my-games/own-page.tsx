import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../api/use-connection';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';

interface OwnPageProps {
  title: string;
  intro?: string;
  children: (playerId: string) => ReactNode;
}

/** A page about the reader, or an invitation to play for one who never has. */
export function OwnPage({ title, intro, children }: OwnPageProps): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();

  return (
    <Page key={player?.id} title={title} intro={player ? intro : t('myGames.none')}>
      {player ? (
        children(player.id)
      ) : (
        <ButtonRow>
          <ButtonLink look="filled" to="/">
            {t('site.play')}
          </ButtonLink>
        </ButtonRow>
      )}
    </Page>
  );
}
