import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { contextOf } from '../../play/challenges/board';
import { challengeTitle } from '../../play/challenges/wording';
import { useManifest } from '../../play/manifest';
import { JoinForm } from '../../play/players/join-form';
import { nameOf } from '../../play/players/names';
import type { Starter } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Failure, Loading, Problem } from '../../ui/notices';
import { Mascot, Narrow, Page } from '../../ui/page';
import styles from './challenges.module.css';

/** One word needs no form: its link leads straight to the board. */
export function AtOnce({ code, play }: { code: string; play: Starter<string> }): ReactNode {
  const { t } = useTranslation();
  const begin = useEffectEvent(() => play.start(code));
  useEffect(() => begin(), []);

  if (!play.problem) return <Loading />;
  return (
    <Problem code={play.problem}>
      <Button look="quiet" onClick={() => play.start(code)}>
        {t('site.retry')}
      </Button>
    </Problem>
  );
}

interface StartPageProps {
  challenge: Challenge;
  play: Starter<string>;
}

/** What a challenge asks, for somebody who has not begun it. In homework, a name comes first. */
export function StartPage({ challenge, play }: StartPageProps): ReactNode {
  const { t } = useTranslation();
  const { code, kind, wordCount: count, closesAt } = challenge;
  const isHomework = count > 1 || challenge.fromList;
  const asksName = !isAccount(usePlayer()) && isHomework;
  const Poster = useManifest(kind).daily?.Poster;
  const names = { name: isolate(nameOf(t, challenge.maker)), kind: t(`kinds.${kind}`) };

  return (
    <Page
      title={challengeTitle(t, challenge)}
      intro={
        isHomework
          ? t('challenge.start.words', { ...names, ...contextOf(kind), count })
          : t('challenge.start.board')
      }
    >
      <Narrow>
        {Poster ? <Poster /> : <Mascot mood="waiting" />}
        <JoinForm
          asksName={asksName}
          hint={t('challenge.start.nameHint', names)}
          action={t('challenge.start.button')}
          joining={play.starting}
          onJoin={() => play.start(code)}
        >
          {(failure) => (
            <>
              <Failure error={failure} />
              {play.problem && <Problem code={play.problem} />}
            </>
          )}
        </JoinForm>
        <p className={styles.aside}>{t('challenge.openUntil', { when: new Date(closesAt) })}</p>
        <ButtonRow>
          <ButtonLink look="quiet" to={kind === 'reverse-hangman' ? '/rules' : `/${kind}/rules`}>
            {t('challenge.start.rules', names)}
          </ButtonLink>
        </ButtonRow>
      </Narrow>
    </Page>
  );
}
