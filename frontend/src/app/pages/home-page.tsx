import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isUnderWay, useMyChallenges } from '../../features/challenges/use-my-challenges';
import { DailyEntries } from '../../features/daily/daily-entry';
import { YourTurn } from '../../features/invitations/your-turn';
import { CodeEntry } from '../../features/rooms/code-entry';
import { Poster } from '../../games/reverse-hangman/board/drawing';
import { InviteButton, OptionsDrawer, StartButton } from '../../games/reverse-hangman/start';
import { useDoorFault } from '../../platform/api/door';
import { usePlayer } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { useChoice } from '../../play/dictionaries/choice';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { useDrawing } from '../../play/drawing/choice';
import entrance from '../../play/entrance.module.css';
import { ResumeNote, useOpenGames } from '../../play/open-games';
import { needsYou } from '../../play/seats';
import { ButtonLink, StickyLink } from '../../ui/button';
import { useTitle } from '../../ui/page';
import { CrashBarrier } from '../shell/crash';
import styles from './home-page.module.css';
import { OtherGames } from './other-games';

/**
 * A note that leads to what is unfinished: a game where others wait, or else the one played last,
 * or else the next word of a challenge. Slow games have a list of their own. With nothing
 * else to do, a new account is reminded of recovery codes.
 */
function Waiting(): ReactNode {
  const { t } = useTranslation();
  const games = useOpenGames().data?.filter((one) => one.days === null && needsYou(one)) ?? [];
  const challenge = useMyChallenges().data?.find(isUnderWay);
  const lacksCodes = useOwnAccount().data?.suggestRecoveryCodes;
  const game = games.find(({ opponent }) => opponent === 'online') ?? games[0];
  if (game) return <ResumeNote game={game} />;
  if (!challenge) return lacksCodes && <StickyLink to="/account">{t('recovery.make')}</StickyLink>;
  const { code, played, wordCount } = challenge;
  return (
    <StickyLink to={`/c/${code}`}>
      {t('challenge.waiting', { number: played + 1, wordCount })}
    </StickyLink>
  );
}

interface CompanyProps {
  name: 'alone' | 'friend' | 'group';
  /** The lesser ways, which go beside the heading. */
  more?: ReactNode;
  children: ReactNode;
}

/** The ways to play in one kind of company. */
function Company({ name, more, children }: CompanyProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section className={styles.company} data-company={name}>
      <div className={styles.heading}>
        <h2>{t(`home.with.${name}`)}</h2>
        {more}
      </div>
      <div className={styles.pair}>{children}</div>
    </section>
  );
}

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const choice = useChoice();
  const isReturning = usePlayer() !== undefined;
  const mayHost = useDoorFault('hosts') === undefined;
  useTitle(t('home.title'));

  return (
    <div className={styles.home}>
      <CrashBarrier>{isReturning && <YourTurn />}</CrashBarrier>
      <div className={entrance.pitch}>
        <h1>{t('home.headline')}</h1>
        <p>{t('home.pitch', { context: drawing })}</p>
      </div>
      <div className={styles.poster}>
        <Poster />
      </div>
      <div className={styles.note}>
        <Waiting />
        <StickyLink to="/tutorial">{t('home.tutorial')}</StickyLink>
      </div>
      <div className={entrance.ways}>
        <Company name="alone">
          <StartButton opponent="computer" look="filled" />
          <ButtonLink to="/puzzles">{t('puzzles.title')}</ButtonLink>
          <div className={styles.choices}>
            <OptionsDrawer />
            <DictionaryPicker
              value={choice.id}
              plan={{ kind: 'reverse-hangman', withComputer: false }}
            />
          </div>
        </Company>
        {mayHost ? (
          <>
            <Company
              name="friend"
              more={
                <>
                  <StartButton opponent="local" look="quiet" label={t('home.here')} />
                  <ButtonLink look="quiet" to="/invite">
                    {t('home.invite')}
                  </ButtonLink>
                </>
              }
            >
              <ButtonLink to="/send">{t('send.title')}</ButtonLink>
              <InviteButton label={t('home.live')} />
            </Company>
            <Company
              name="group"
              more={
                <>
                  <ButtonLink look="quiet" to="/ranked">
                    {t('ranked.title')}
                  </ButtonLink>
                  <ButtonLink look="quiet" to="/rooms">
                    {t('rooms.title')}
                  </ButtonLink>
                  <ButtonLink look="quiet" to="/tournaments/new">
                    {t('home.tournament')}
                  </ButtonLink>
                </>
              }
            >
              <ButtonLink to="/party">{t('home.party')}</ButtonLink>
              <CodeEntry />
            </Company>
          </>
        ) : (
          <Company name="group">
            <StartButton opponent="local" label={t('home.here')} />
            <CodeEntry />
          </Company>
        )}
      </div>
      <div className={styles.rest}>
        <OtherGames />
        <DailyEntries />
      </div>
    </div>
  );
}
