import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate } from '../../i18n/daily-date';
import { LookBack } from '../../play/look-back';
import { about } from '../../play/seats';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Columns, Panel } from '../../ui/panel';
import styles from './daily.module.css';
import { ResultsChart } from './results-chart';
import { Share } from './share';
import { Standing } from './standing';
import { useChallenge } from './use-challenge';

const guesser = 1;

interface DailyResultProps {
  game: Game;
  date: string;
  /** Null for a try that was given up. */
  outcome: Outcome | null;
  /** How the round ended, as its own game draws that. */
  children: ReactNode;
}

function Today({
  challenge,
  outcome,
}: {
  challenge: Challenge;
  outcome: Outcome | null;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div className={styles.column}>
        <Standing challenge={challenge} />
        {outcome && <Share date={challenge.date} streak={challenge.streak} outcome={outcome} />}
      </div>
      <Panel title={t('daily.results')}>
        <ResultsChart results={challenge.results} yours={outcome} />
      </Panel>
    </>
  );
}

export function DailyResult({ game, date, outcome, children }: DailyResultProps): ReactNode {
  const { t } = useTranslation();
  const query = useChallenge();
  const points = t('match.points', { count: outcome ? pointsFor[outcome] : 0 });
  const subject = about(t, game, guesser);

  return (
    <Page title={t('daily.title')} intro={dailyDate(t, date)}>
      <div className={styles.outcome}>
        {children}
        <p>{outcome ? t('prompt.scored', { ...subject, points }) : t('daily.gaveUp', subject)}</p>
        <LookBack game={game} />
      </div>
      <Columns>
        <Loaded query={query}>
          {(challenge) =>
            challenge.date === date ? (
              <Today challenge={challenge} outcome={outcome} />
            ) : (
              <div className={styles.column}>
                <p>{t('daily.past')}</p>
                <ButtonLink look="filled" to="/daily">
                  {t('daily.today')}
                </ButtonLink>
              </div>
            )
          }
        </Loaded>
      </Columns>
    </Page>
  );
}
