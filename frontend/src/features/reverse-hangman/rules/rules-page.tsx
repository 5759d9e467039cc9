import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Page } from '../../../ui/page';
import { Drawing } from '../drawing/drawing';
import { freePicture } from '../drawing/picture';
import styles from './rules.module.css';
import { ScoringTable, TermsTable } from './tables';

interface RuleProps {
  topic:
    | 'word'
    | 'guess'
    | 'decide'
    | 'tiebreak'
    | 'match'
    | 'tips'
    | 'seal'
    | 'teams'
    | 'clocks'
    | 'ranking'
    | 'coach'
    | 'daily';
  /** Goes beside the text. */
  children?: ReactNode;
}

function Rule({ topic, children }: RuleProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section className={styles.rule} data-illustrated={children !== undefined}>
      <div>
        <h2>{t(`rules.${topic}.title`)}</h2>
        <p>
          {t(`rules.${topic}.text`, { ...distinctLetterRange, seconds: moveSecondsRange.default })}
        </p>
      </div>
      {children}
    </section>
  );
}

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('rules.title')} intro={t('rules.intro')}>
      <ButtonRow>
        <ButtonLink to="/tutorial">{t('rules.tutorial')}</ButtonLink>
      </ButtonRow>
      <div className={styles.rules}>
        <Rule topic="word">
          <TermsTable />
        </Rule>
        <Rule topic="guess">
          <Drawing erased={7} mood="relieved" seat={0} />
        </Rule>
        <Rule topic="decide">
          <ScoringTable />
        </Rule>
        <Rule topic="match">
          <Drawing {...freePicture('crowned')} seat={1} />
        </Rule>
        <Rule topic="tiebreak" />
        <Rule topic="tips" />
        <Rule topic="seal" />
        <Rule topic="teams" />
        <Rule topic="clocks" />
        <Rule topic="ranking" />
        <Rule topic="coach" />
        <Rule topic="daily" />
      </div>
    </Page>
  );
}
