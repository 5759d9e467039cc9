import { countdownSeconds, maxRacers } from '@reverse-hangman/shared/games/hashi/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Page } from '../../../ui/page';
import { Rule, Rules } from '../../../ui/rule';
import { Examples } from './examples';
import { Practice } from './practice';

const plainTopics = ['controls', 'keys', 'hints', 'racing', 'daily', 'sharing'] as const;

type Topic =
  | 'numbers'
  | 'bridges'
  | 'connected'
  | 'practice'
  | 'easy'
  | 'normal'
  | 'hard'
  | (typeof plainTopics)[number];

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const rule = (topic: Topic): { title: string; text: string } => ({
    title: t(`hashi.rules.${topic}.title`),
    text: t(`hashi.rules.${topic}.text`, { racers: maxRacers, seconds: countdownSeconds }),
  });

  return (
    <Page title={t('hashi.rules.title')} intro={t('hashi.rules.intro')}>
      <ButtonRow>
        <ButtonLink to="/hashi">{t('hashi.rules.play')}</ButtonLink>
      </ButtonRow>
      <Rules>
        <Rule {...rule('numbers')}>
          <Examples names={['open', 'met']} />
        </Rule>
        <Rule {...rule('bridges')}>
          <Examples names={['crossing']} />
        </Rule>
        <Rule {...rule('connected')}>
          <Examples names={['apart', 'joined']} />
        </Rule>
        <Rule {...rule('practice')}>
          <Practice />
        </Rule>
        <Rule {...rule('easy')}>
          <Examples names={['easy']} />
        </Rule>
        <Rule {...rule('normal')}>
          <Examples names={['normal']} />
        </Rule>
        <Rule {...rule('hard')}>
          <Examples names={['deadEnd', 'hard']} />
        </Rule>
        {plainTopics.map((topic) => (
          <Rule key={topic} {...rule(topic)} />
        ))}
      </Rules>
    </Page>
  );
}
