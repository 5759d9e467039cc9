import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { FinishedGame } from '@reverse-hangman/shared/contracts/history';
import { createElement, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { framesOf, type ReplayScreenProps } from '../../play/replay/frames';
import { useRecording, type Absence } from '../../play/replay/use-recording';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Loaded } from '../../ui/loaded';
import { Mascot } from '../../ui/mascot';
import { Page } from '../../ui/page';
import { useTitle } from '../../ui/use-title';
import { manifests } from '../games';

function ReplayScreen<Kind extends GameKind>({ frames }: ReplayScreenProps<Kind>): ReactNode {
  return createElement(manifests[frames[0].game.kind].replay, { frames });
}

function Replay({ finished }: { finished: FinishedGame }): ReactNode {
  const { t } = useTranslation();
  const readerId = usePlayer()?.id;
  const frames = useMemo(() => framesOf(finished, readerId), [finished, readerId]);
  useTitle(t('replay.title'));
  return <ReplayScreen frames={frames} />;
}

function NoReplay({ id, why }: { id: string; why: Absence }): ReactNode {
  const { t } = useTranslation();
  const game = `/games/${encodeURIComponent(id)}`;
  const wayOn = { playing: game, arriving: game, sealed: '/daily', unknown: '/my-games' }[why];
  return (
    <Page title={t(`replay.${why}.title`)} intro={t(`replay.${why}.text`)}>
      <Mascot mood={why === 'unknown' ? 'sorry' : 'waiting'} />
      <ButtonRow>
        <ButtonLink look="filled" to={wayOn}>
          {t(`replay.${why}.wayOn`)}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}

export default function ReplayPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useRecording(id)}>
      {(found) =>
        typeof found === 'string' ? <NoReplay id={id} why={found} /> : <Replay finished={found} />
      }
    </Loaded>
  );
}
