import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { NoChallenge } from '../../play/challenges/turned-away';
import { useChallenge } from '../../play/challenges/use-challenge';
import { challengeTitle } from '../../play/challenges/wording';
import { nameOf } from '../../play/players/names';
import { signInPath } from '../../play/players/paths';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { Empty, Loaded } from '../../ui/notices';
import { Columns, DeadEnd, Page } from '../../ui/page';
import { GuestNote } from './guest-note';
import { HandOut } from './hand-out';
import { Results } from './results';
import styles from './results.module.css';
import { Terms } from './terms';

function NotYours({ challenge: { code, maker } }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const isSignedIn = usePlayer()?.guest === false;
  return (
    <DeadEnd
      title={t('homework.notYours.title')}
      text={t('homework.notYours.text', { name: isolate(nameOf(t, maker)) })}
    >
      <ButtonLink look="filled" to={`/c/${code}`}>
        {t('homework.notYours.wayOn')}
      </ButtonLink>
      {!isSignedIn && (
        <ButtonLink to={signInPath(`/c/${code}/results`)}>{t('account.signIn')}</ButtonLink>
      )}
    </DeadEnd>
  );
}

function Homework({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { code, kind, maker, wordCount, playerCount, status, closesAt, party } = challenge;
  const isOpen = status === 'open';
  const facts = [
    t(`kinds.${kind}`),
    kind !== 'hashi' && t('dictionaries.words', { count: wordCount }),
    playerCount > 0 && t('challenge.list.players', { count: playerCount }),
    isOpen
      ? !party && t('homework.due.on', { when: new Date(closesAt) })
      : t('challenge.list.closed'),
  ].filter((fact) => fact !== false);
  // A line breaks between two facts, and not within one.
  const intro = facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join('\u00a0· ');

  return (
    <Page title={challengeTitle(t, challenge, maker.id)} intro={intro}>
      {playerCount > 0 ? (
        <Results challenge={challenge} />
      ) : (
        <Empty>{t(isOpen ? 'homework.nobody' : 'homework.nobodyClosed')}</Empty>
      )}
      <Columns>
        {isOpen && !party && <HandOut challenge={challenge} />}
        <div className={styles.column}>
          <GuestNote code={code} />
          <Terms challenge={challenge} />
        </div>
      </Columns>
      <ButtonRow>
        <ButtonLink look="quiet" to="/challenges">
          {t('challenge.list.title')}
        </ButtonLink>
        <ButtonLink look="quiet" to="/lists">
          {t('lists.yours')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}

export default function ResultsPage(): ReactNode {
  const { code = '' } = useParams();
  return (
    <Loaded query={useChallenge(code)}>
      {(challenge) => {
        if (!challenge) return <NoChallenge />;
        // A code may be typed in any case, and edits find the challenge by its own.
        if (challenge.code !== code)
          return <Navigate to={`/c/${challenge.code}/results`} replace />;
        if (challenge.you.role !== 'maker') return <NotYours challenge={challenge} />;
        return <Homework challenge={challenge} />;
      }}
    </Loaded>
  );
}
