import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { Mascot, Page } from '../../ui/page';
import { dailyPath, wordingOf } from './challenge';

/** What a link to somebody else's try shows until its day is over. */
export default function Withheld(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('daily.withheld.title')} intro={t('daily.withheld.text')}>
      <Mascot mood="waiting" />
      <ButtonRow>
        {dailyKinds.map((kind) => (
          <ButtonLink key={kind} to={dailyPath(kind)}>
            {t('daily.play', wordingOf(kind))}
          </ButtonLink>
        ))}
      </ButtonRow>
    </Page>
  );
}
