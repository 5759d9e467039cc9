import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Page } from '../../../ui/page';
import { Rule, Rules } from '../../../ui/rule';
import { Drawing } from '../drawing/drawing';
import { freePicture } from '../drawing/picture';
import { ScoringTable, TermsTable, TiebreakList } from './tables';

const plainTopics = ['tips', 'seal', 'teams', 'clocks', 'ranking', 'coach', 'daily'] as const;

type Topic = 'word' | 'guess' | 'decide' | 'tiebreak' | 'match' | (typeof plainTopics)[number];

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const rule = (topic: Topic): { title: string; text: string } => ({
    title: t(`rules.${topic}.title`),
    text: t(`rules.${topic}.text`, { ...distinctLetterRange, seconds: moveSecondsRange.default }),
  });

  return (
    <Page title={t('rules.title')} intro={t('rules.intro')}>
      <ButtonRow>
        <ButtonLink to="/tutorial">{t('rules.tutorial')}</ButtonLink>
      </ButtonRow>
      <Rules>
        <Rule {...rule('word')}>
          <TermsTable />
        </Rule>
        <Rule {...rule('guess')}>
          <Drawing erased={7} mood="relieved" seat={0} />
        </Rule>
        <Rule {...rule('decide')}>
          <ScoringTable />
        </Rule>
        <Rule {...rule('tiebreak')}>
          <TiebreakList />
        </Rule>
        <Rule {...rule('match')}>
          <Drawing {...freePicture('crowned')} seat={1} />
        </Rule>
        {plainTopics.map((topic) => (
          <Rule key={topic} {...rule(topic)} />
        ))}
      </Rules>
    </Page>
  );
}
