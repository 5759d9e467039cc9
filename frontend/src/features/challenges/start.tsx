import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { contextOf } from '../../play/challenges/board';
import { challengeTitle } from '../../play/challenges/wording';
import { useManifest } from '../../play/manifest';
import { NameField } from '../../play/players/name-field';
import { nameOf } from '../../play/players/names';
import { useNaming } from '../../play/players/use-naming';
import type { Starter } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Form } from '../../ui/form';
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
  const naming = useNaming();
  const [sent, setSent] = useState(false);
  const isMissing = asksName && !naming.field.value.trim();
  const busy = play.starting || naming.saving;
  const Poster = useManifest(kind).daily?.Poster;
  const names = { name: isolate(nameOf(t, challenge.maker)), kind: t(`kinds.${kind}`) };

  function begin(): void {
    setSent(true);
    if (!isMissing) naming.signThen(() => play.start(code));
  }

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
        <Form busy={busy} onSubmit={begin}>
          {asksName && (
            <NameField
              {...naming.field}
              hint={t('challenge.start.nameHint', names)}
              fault={sent && isMissing ? 'missing' : undefined}
            />
          )}
          <Button look="filled" type="submit" busy={busy}>
            {t('challenge.start.button')}
          </Button>
          <Failure error={naming.failure} />
          {play.problem && <Problem code={play.problem} />}
        </Form>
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
