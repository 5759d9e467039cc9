import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatTime } from '../../../platform/i18n/format';
import { remembered } from '../../../platform/storage/use-stored';
import { shapeName } from '../../../play/board-shape';
import entrance from '../../../play/entrance.module.css';
import type { EntranceProps } from '../../../play/manifest';
import { EntryProblem, useOpenGames } from '../../../play/open-games';
import { needsYou } from '../../../play/seats';
import { ShapeFields } from '../../../play/shape-fields';
import { timesOn, useBestTimes } from '../../../play/stats/use-stats';
import { useOpenRoom, useStartGame } from '../../../play/use-start-game';
import { Button, ButtonLink, StickyLink } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { classNames } from '../../../ui/icon';
import { Problem } from '../../../ui/notices';
import { Drawer, Options } from '../../../ui/options';
import { useTitle } from '../../../ui/page';
import { Way } from '../../../ui/way';
import { printQuery, shapeOf } from '../shape';
import { ImportForm } from './import-form';
import { Poster } from './poster';
import styles from './start.module.css';

interface HashiOptions {
  shape: Shape;
  /** The computer's, in a race against it. */
  level: Level;
  change: (choice: Partial<Shape & { level: Level }>) => void;
}

const useChosen = remembered<Partial<Shape> & { level: Level }>('hashi-options', {
  level: 'medium',
});

/** The options last chosen in this browser, and a way to change some. */
function useHashiOptions(): HashiOptions {
  const [chosen, change] = useChosen();
  return { shape: shapeOf(chosen), level: chosen.level, change };
}

/** One click, and there is a board. */
function StartButton({ opponent }: { opponent: 'none' | 'computer' }): ReactNode {
  const { t } = useTranslation();
  const { shape, level } = useHashiOptions();
  const { start, starting, problem } = useStartGame();
  return (
    <>
      <Button
        look={opponent === 'none' ? 'filled' : 'bare'}
        busy={starting}
        onClick={() => start({ kind: 'hashi', opponent, level, settings: { ...shape } })}
      >
        {t(`hashi.start.play.${opponent}`)}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}

/** One click, and there is a private room for a race. */
function InviteButton(): ReactNode {
  const { t } = useTranslation();
  const { shape } = useHashiOptions();
  const { start, starting, problem } = useOpenRoom();
  return (
    <>
      <Button
        look="bare"
        busy={starting}
        onClick={() => start({ kind: 'hashi', settings: { ...shape } })}
      >
        {t('hashi.start.invite')}
      </Button>
      {problem && <EntryProblem code={problem} />}
    </>
  );
}

/** Leads to the unfinished board that was played last. The daily one has its own entry. */
function CarryOn(): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.find(
    (one) => one.kind === 'hashi' && !one.daily && needsYou(one),
  );
  if (!game) return null;
  const shape = shapeName(t, (game as GameOf<'hashi'>).view);
  const text = game.seats.length > 1 ? 'backToRace' : 'carryOn';
  return <StickyLink to={`/games/${game.id}`}>{t(`hashi.start.${text}`, { shape })}</StickyLink>;
}

function BestTime({ shape }: { shape: Shape }): ReactNode {
  const { t } = useTranslation();
  const { data } = useBestTimes();
  const best = timesOn(data, shape)?.bestMs;
  const name = shapeName(t, shape);
  return (
    <p className={styles.best} aria-live="polite">
      {data &&
        (best === undefined
          ? t('hashi.start.noBest', { shape: name })
          : t('hashi.start.best', { shape: name, time: formatTime(best) }))}
    </p>
  );
}

export default function StartPage({ daily }: EntranceProps): ReactNode {
  const { t } = useTranslation();
  const { shape, level, change } = useHashiOptions();
  const [importing, setImporting] = useState(false);
  useTitle(t('kinds.hashi'));

  return (
    <div className={classNames(entrance.entrance, styles.start)}>
      <div className={entrance.pitch}>
        <h1>{t('kinds.hashi')}</h1>
        <p>{t('hashi.start.pitch')}</p>
      </div>
      <div className={entrance.poster}>
        <Poster />
      </div>
      <div className={entrance.ways}>
        <CarryOn />
        <StartButton opponent="none" />
        <div>
          <ShapeFields shape={shape} onChange={change} />
          <BestTime shape={shape} />
        </div>
        <Drawer title={t('hashi.start.computer', { level: t(`levels.${level}`) })}>
          <Options
            legend={t('options.level')}
            values={levels}
            value={level}
            labelOf={(one) => t(`levels.${one}`)}
            onChange={(one) => change({ level: one })}
          />
        </Drawer>
        <ButtonLink look="quiet" to="/hashi/rules">
          {t('hashi.start.howTo')}
        </ButtonLink>
      </div>
      <ul className={entrance.more}>
        {daily}
        <Way>
          <StartButton opponent="computer" />
        </Way>
        <Way>
          <InviteButton />
        </Way>
        <Way>
          <Link to="/ranked?kind=hashi">{t('ranked.title')}</Link>
        </Way>
        <Way>
          <Button look="bare" aria-haspopup="dialog" onClick={() => setImporting(true)}>
            {t('hashi.start.import.title')}
          </Button>
        </Way>
        <Way>
          <Link to={`/hashi/print?${printQuery(shape)}`}>{t('hashi.print.print')}</Link>
        </Way>
      </ul>
      <Dialog
        wide
        title={t('hashi.start.import.title')}
        open={importing}
        onClose={() => setImporting(false)}
      >
        <ImportForm />
      </Dialog>
    </div>
  );
}
