import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate } from '../../i18n/daily-date';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Mascot } from '../../ui/mascot';
import { Problem } from '../../ui/notices';
import { Page } from '../../ui/page';
import { Narrow } from '../../ui/panel';
import { Standing } from './standing';

/** Today's challenge, for somebody who has not begun it. */
export function Invitation({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useStart(
    async (api, kind: DailyKind) => `/games/${(await api.startChallenge(kind)).id}`,
    { replace: true },
  );

  return (
    <Page title={t('daily.title')} intro={dailyDate(t, challenge.date)}>
      <Narrow>
        <Mascot mood="waiting" />
        <p>{t('daily.intro')}</p>
        <ButtonRow>
          <Button look="filled" busy={starting} onClick={() => start(challenge.kind)}>
            {t('daily.play')}
          </Button>
          <ButtonLink look="quiet" to="/tutorial">
            {t('home.tutorial')}
          </ButtonLink>
        </ButtonRow>
        {problem && <Problem code={problem} />}
        <Standing challenge={challenge} />
      </Narrow>
    </Page>
  );
}
