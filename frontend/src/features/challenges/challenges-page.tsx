import type { ChallengeOutline } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { challengeTitle } from '../../play/challenges/wording';
import { signUpPath } from '../../play/players/paths';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { CardLink, CardList } from '../../ui/cards';
import { Page } from '../../ui/page';
import { isUnderWay, useMyChallenges } from './use-my-challenges';

function ChallengeCard({ challenge }: { challenge: ChallengeOutline }): ReactNode {
  const { t } = useTranslation();
  const { code, kind, role, status, wordCount, playerCount, played, blanks, clue } = challenge;
  const hasGrid = role === 'maker' && challenge.fromList && played === 0;
  const title = challengeTitle(t, challenge, usePlayer()?.id);
  const length = blanks && t('options.letters', { letters: blanks.filter((cell) => !cell).length });
  // Never the word itself: whoever is to guess it may be looking on.
  const headline = challenge.title ?? clue ?? [title, length].filter(Boolean).join(', ');
  const facts = [
    t(`kinds.${kind}`),
    (challenge.title ?? clue) && length,
    t('challenge.list.players', { count: playerCount }),
    status === 'closed' && !challenge.isParty && t('challenge.list.closed'),
  ];

  return (
    <CardLink to={hasGrid ? `/c/${code}/results` : `/c/${code}`} headline={headline}>
      {isUnderWay(challenge) && <small>{t('challenge.progress', { played, wordCount })}</small>}
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <small>{t('myGames.when', { when: new Date(challenge.createdAt) })}</small>
    </CardLink>
  );
}

export default function ChallengesPage(): ReactNode {
  const { t } = useTranslation();
  const list = useMyChallenges();
  const isGuest = usePlayer()?.guest === true;

  return (
    <Page title={t('challenge.list.title')}>
      <ButtonRow>
        <ButtonLink look="filled" to="/send">
          {t('send.title')}
        </ButtonLink>
      </ButtonRow>
      <CardList title={t('challenge.list.section')} empty={t('challenge.list.none')} list={list}>
        {(challenge) => <ChallengeCard challenge={challenge} />}
      </CardList>
      {isGuest && Boolean(list.data?.length) && (
        <ButtonRow>
          <ButtonLink look="quiet" to={signUpPath('/challenges')}>
            {t('challenge.list.keep')}
          </ButtonLink>
        </ButtonRow>
      )}
    </Page>
  );
}
