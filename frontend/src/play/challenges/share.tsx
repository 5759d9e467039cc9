import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { linkTo } from '../online/codes';
import { Invitation } from '../online/invitation';
import { contextOf } from './board';
import styles from './challenges.module.css';
import { challengeTitle } from './wording';

function Code({ code, large }: { code: string; large?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.code} data-large={large}>
      {t('challenge.share.code')} <b>{code.replace(/(.{4})(?=.)/g, '$1-')}</b>
    </p>
  );
}

interface ShareChallengeProps {
  challenge: Challenge;
  /** What to do with the link, if it is not for a friend. */
  advice?: string;
}

/** Every way to hand a challenge on: its link, its QR code and its code. */
export function ShareChallenge({ challenge, advice }: ShareChallengeProps): ReactNode {
  const { t } = useTranslation();
  const { code, kind, wordCount } = challenge;
  const message =
    wordCount > 1 ? challengeTitle(t, challenge) : t('challenge.share.message', contextOf(kind));
  return (
    <div className={styles.share}>
      <Invitation
        link={linkTo('challenge', challenge)}
        advice={advice ?? t('challenge.share.advice')}
        message={message}
      >
        <Code code={code} large />
      </Invitation>
      <Code code={code} />
    </div>
  );
}
