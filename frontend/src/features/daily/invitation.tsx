import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import { dailyShape } from '@reverse-hangman/shared/games/hashi/terms';
import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate } from '../../platform/i18n/daily-date';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Problem } from '../../ui/notices';
import { Page } from '../../ui/page';
import { Narrow } from '../../ui/panel';
import { wordingOf } from './kinds';
import { Standing } from './standing';

const lessonPath = (kind: DailyKind): string =>
  kind === 'reverse-hangman' ? '/tutorial' : `/${kind}/rules`;

interface InvitationProps {
  challenge: Challenge;
  /** A picture of its game. */
  children: ReactNode;
}

/** Today's challenge, for somebody who has not begun it. */
export function Invitation({ challenge, children }: InvitationProps): ReactNode {
  const { t } = useTranslation();
  const wording = wordingOf(challenge.kind);
  const { start, starting, problem } = useStart(
    async (api, kind: DailyKind) => `/games/${(await api('POST /daily/:kind', { kind })).id}`,
    { replace: true },
  );

  return (
    <Page title={t('daily.title', wording)} intro={dailyDate(t, challenge.date)}>
      <Narrow>
        {children}
        <p>{t('daily.intro', { ...wording, ...dailyShape })}</p>
        <ButtonRow>
          <Button look="filled" busy={starting} onClick={() => start(challenge.kind)}>
            {t('daily.play', wording)}
          </Button>
          <ButtonLink look="quiet" to={lessonPath(challenge.kind)}>
            {t('home.tutorial')}
          </ButtonLink>
        </ButtonRow>
        {problem && <Problem code={problem} />}
        <Standing challenge={challenge} />
      </Narrow>
    </Page>
  );
}
