import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { LostNotice } from '../../play/online/lost-notice';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/notices';
import { DeadEnd } from '../../ui/page';
import { useTournament } from './use-tournament';

function Missing(): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('tournament.missing.title')} text={t('tournament.missing.text')}>
      <ButtonLink look="filled" to="/watch">
        {t('tournament.missing.others')}
      </ButtonLink>
      <ButtonLink to="/tournaments/new">{t('tournament.new.title')}</ButtonLink>
    </DeadEnd>
  );
}

interface RoutedTournamentProps {
  children: (tournament: Tournament) => ReactNode;
}

/** The tournament that the URL names, kept up to date, or else why it cannot be shown. */
export function RoutedTournament({ children }: RoutedTournamentProps): ReactNode {
  const query = useTournament(normaliseCode(useParams().code ?? ''));
  return (
    <>
      <Loaded query={query}>{(found) => (found ? children(found) : <Missing />)}</Loaded>
      <LostNotice />
    </>
  );
}
