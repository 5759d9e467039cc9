import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { linkTo, spacedCode } from '../../play/online/codes';
import { CodeToType, Invitation } from '../../play/online/invitation';
import { nameOf } from '../../play/players/names';
import { Podium, winnersText } from '../../play/standings/podium';
import { stepsOf } from '../../play/standings/rows';
import { ButtonLink, ButtonRow, StickyLink } from '../../ui/button';
import { Confetti } from '../../ui/confetti';
import { Page, Panel } from '../../ui/page';
import { Clock } from './clock';
import { Deletion } from './deletion';
import { Joining } from './joining';
import styles from './page.module.css';
import { RoutedTournament } from './routed';
import { Standings } from './standings';
import { titleOf } from './tournament';
import { usePairing } from './use-pairing';
import { YourPart, YourPlace } from './your-part';

interface PartProps {
  tournament: Tournament;
}

function Open({ tournament }: PartProps): ReactNode {
  const { you } = tournament;
  return (
    <>
      <div className={styles.clock}>
        <Clock tournament={tournament} />
      </div>
      {you ? <YourPart tournament={tournament} you={you} /> : <Joining tournament={tournament} />}
    </>
  );
}

function Over({ tournament }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { top, you, playerCount, endsAt } = tournament;
  const steps = stepsOf(top);
  const onPodium = steps.flatMap(({ players }) => players).length;
  return (
    <>
      {steps.some(({ place }) => place === you?.place) && <Confetti />}
      <h2 className={styles.winners}>{winnersText(t, steps)}</h2>
      <Podium steps={steps} isWhole={onPodium < top.length || onPodium === playerCount} />
      {you && <YourPlace tournament={tournament} you={you} />}
      {you?.gameId && <StickyLink to={`/games/${you.gameId}`}>{t('home.resume')}</StickyLink>}
      <small>{t('tournament.ended', { when: new Date(endsAt) })}</small>
    </>
  );
}

function Sharing({ tournament }: PartProps): ReactNode {
  const { t } = useTranslation();
  const link = linkTo('tournament', tournament);
  const code = spacedCode(tournament.code);
  return (
    <Invitation
      link={link}
      advice={t('tournament.share.advice', { code: code.replace(' ', '\u00a0') })}
      message={t('tournament.share.message', { kind: t(`kinds.${tournament.kind}`) })}
    >
      <CodeToType link={link} code={tournament.code} />
    </Invitation>
  );
}

function Arena({ tournament }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { code, kind, minutes, host, status, bots, you } = tournament;
  const isHost = usePlayer()?.id === host.id;
  const isOver = status === 'over';
  const name = isolate(nameOf(t, host));
  usePairing(tournament);

  return (
    <Page
      title={titleOf(t, tournament)}
      intro={t('tournament.intro', { kind: t(`kinds.${kind}`), minutes, name })}
    >
      <div className={styles.arena}>
        <div className={styles.lead}>
          {isOver ? <Over tournament={tournament} /> : <Open tournament={tournament} />}
        </div>
        <div className={styles.standings}>
          <Standings tournament={tournament} />
        </div>
        <div className={styles.rest}>
          {!isOver && <Sharing tournament={tournament} />}
          <ButtonRow>
            <ButtonLink
              look={isHost ? 'outlined' : 'quiet'}
              to={`/t/${code}/screen`}
              // A player's games open on this page, so it has to stay.
              target={you && !isOver ? '_blank' : undefined}
            >
              {t('party.host.screen')}
            </ButtonLink>
            {isOver && (
              <ButtonLink look="quiet" to="/tournaments/new">
                {t('tournament.new.title')}
              </ButtonLink>
            )}
            {isHost && <Deletion code={code} />}
          </ButtonRow>
          <Panel title={t('tournament.rules.title')}>
            <p>
              {t('tournament.rules.points')} {t('tournament.rules.pairing')}{' '}
              {bots && t('tournament.rules.bots')}
            </p>
          </Panel>
        </div>
      </div>
    </Page>
  );
}

export default function TournamentPage(): ReactNode {
  return <RoutedTournament>{(tournament) => <Arena tournament={tournament} />}</RoutedTournament>;
}
