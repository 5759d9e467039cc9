import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isUnderWay, useMyChallenges } from '../../features/challenges/use-my-challenges';
import { DailyEntry } from '../../features/daily/daily-entry';
import { YourTurn } from '../../features/invitations/your-turn';
import { CodeEntry } from '../../features/rooms/code-entry';
import { Poster } from '../../games/reverse-hangman/board/drawing';
import { InviteButton, OptionsDrawer, StartButton } from '../../games/reverse-hangman/start';
import { useDoorFault } from '../../platform/api/door';
import { usePlayer } from '../../platform/api/use-connection';
import { useOwnAccount } from '../../platform/api/use-own-account';
import { useDrawing } from '../../play/drawing/choice';
import entrance from '../../play/entrance.module.css';
import { ResumeNote, useOpenGames } from '../../play/open-games';
import { needsYou } from '../../play/seats';
import { ButtonLink, StickyLink } from '../../ui/button';
import { useTitle } from '../../ui/page';
import { Way } from '../../ui/way';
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

function Company({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      <ul>{children}</ul>
    </section>
  );
}

/** The ways to play, by who you play with. The rarer ones are in the menu. */
function Ways(): ReactNode {
  const { t } = useTranslation();
  const mayHost = useDoorFault('hosts') === undefined;
  return (
    <div className={styles.ways}>
      <Company title={t('home.with.alone')}>
        {dailyKinds.map((kind) => (
          <DailyEntry key={kind} kind={kind} />
        ))}
        <Way line={t('home.lines.puzzles')}>
          <Link to="/puzzles">{t('puzzles.title')}</Link>
        </Way>
      </Company>
      <Company title={t('home.with.friend')}>
        {mayHost && (
          <>
            <Way line={t('home.lines.send')}>
              <Link to="/send">{t('send.title')}</Link>
            </Way>
            <Way line={t('home.lines.live')}>
              <InviteButton look="bare" label={t('home.live')} />
            </Way>
          </>
        )}
        <Way line={t('home.lines.here')}>
          <StartButton opponent="local" look="bare" label={t('home.here')} />
        </Way>
      </Company>
      {mayHost && (
        <Company title={t('home.with.group')}>
          <Way line={t('home.lines.party')}>
            <Link to="/party">{t('home.party')}</Link>
          </Way>
          <Way line={t('home.lines.rooms')}>
            <Link to="/rooms">{t('rooms.title')}</Link>
          </Way>
          <Way line={t('home.lines.ranked')}>
            <Link to="/ranked">{t('ranked.title')}</Link>
          </Way>
        </Company>
      )}
      <section className={styles.games}>
        <h2>{t('home.others.title')}</h2>
        <OtherGames />
      </section>
    </div>
  );
}

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const isReturning = usePlayer() !== undefined;
  useTitle(t('home.title'));

  return (
    <div className={styles.home}>
      <CrashBarrier>{isReturning && <YourTurn />}</CrashBarrier>
      <div className={styles.front}>
        <div className={styles.waiting}>
          <Waiting />
        </div>
        <div className={entrance.pitch}>
          <h1>{t('home.headline')}</h1>
          <p>{t('home.pitch', { context: drawing })}</p>
        </div>
        <div className={styles.poster}>
          <Poster />
        </div>
        <section className={styles.start}>
          <StartButton opponent="computer" look="filled" />
          <OptionsDrawer />
        </section>
        <section className={styles.arrivals}>
          <ButtonLink look="quiet" to="/tutorial">
            {t('home.tutorial')}
          </ButtonLink>
          <CodeEntry />
        </section>
      </div>
      <Ways />
    </div>
  );
}
