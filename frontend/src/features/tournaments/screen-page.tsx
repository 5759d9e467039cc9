import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue } from '../../platform/sound';
import { Arrivals } from '../../play/big-screen/crowd';
import { mostLegible } from '../../play/big-screen/grid';
import { Halves, Winners } from '../../play/big-screen/leaders';
import { GatheringScreen, PlayScreen, ScreenFoot } from '../../play/big-screen/screen';
import { linkTo } from '../../play/online/codes';
import { Countdown } from '../../play/online/countdown';
import { winnersText } from '../../play/standings/podium';
import { stepsOf } from '../../play/standings/rows';
import { Table } from '../../play/standings/table';
import { ButtonLink } from '../../ui/button';
import { useTitle } from '../../ui/page';
import { Clock } from './clock';
import { Marks } from './marks';
import { RoutedTournament } from './routed';
import styles from './screen.module.css';
import { rowsOf, titleOf } from './tournament';
import { useResults } from './use-tournament';

interface SceneProps {
  tournament: Tournament;
}

function Foot({ tournament }: SceneProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ScreenFoot
      note={tournament.status === 'over' ? '' : t('tournament.rules.points')}
      tools={
        <ButtonLink look="quiet" to={`/t/${tournament.code}`}>
          {t('tournament.toTable')}
        </ButtonLink>
      }
    />
  );
}

function Gathering({ tournament }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { playerCount, top } = tournament;
  const results = useResults(tournament, playerCount > top.length);
  const rows = rowsOf(tournament, results.data ?? []).slice(0, mostLegible);
  return (
    <GatheringScreen
      link={linkTo('tournament', tournament)}
      code={tournament.code}
      heading={
        <>
          <h1 className={styles.title}>{titleOf(t, tournament)}</h1>
          <div className={styles.clock}>
            <Clock tournament={tournament} />
          </div>
        </>
      }
      count={playerCount}
      foot={<Foot tournament={tournament} />}
    >
      <Arrivals players={rows.map(({ player }) => player)} />
    </GatheringScreen>
  );
}

const rowsInColumn = 8;

function Playing({ tournament }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { top, playerCount, endsAt, minutes } = tournament;
  const rows = top.slice(0, 2 * rowsInColumn).map((row) => ({ ...row, mark: <Marks row={row} /> }));
  const title = titleOf(t, tournament);
  const half = Math.ceil(rows.length / 2);
  const columns = rows.length > rowsInColumn ? [rows.slice(0, half), rows.slice(half)] : [rows];

  return (
    <PlayScreen
      link={linkTo('tournament', tournament)}
      code={tournament.code}
      heading={
        <>
          <h1 className={styles.beside} data-long={title.length > 15}>
            {title}
          </h1>
          <p aria-live="off">{t('tournament.players', { count: playerCount })}</p>
        </>
      }
      clock={<Countdown deadline={endsAt} warnsOf={minutes * 60} />}
      foot={<Foot tournament={tournament} />}
    >
      <Halves>
        {columns.map((column, index) => (
          <div key={index} className={styles.column}>
            <Table rows={column} />
          </div>
        ))}
      </Halves>
    </PlayScreen>
  );
}

function Over({ tournament }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { top, playerCount } = tournament;
  return (
    <PlayScreen
      link={linkTo('tournament', tournament)}
      code={tournament.code}
      heading={
        <>
          <h1>{winnersText(t, stepsOf(top))}</h1>
          <p className={styles.title}>{titleOf(t, tournament)}</p>
        </>
      }
      clock={null}
      foot={<Foot tournament={tournament} />}
    >
      <Winners rows={top} unlisted={playerCount - top.length} />
    </PlayScreen>
  );
}

const cues = { waiting: undefined, playing: 'turn', over: 'win' } as const;

function Show({ tournament }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { status, top } = tournament;
  useTitle(titleOf(t, tournament));
  useCue(status, cues[status]);

  if (status === 'over') return <Over tournament={tournament} />;
  // One that begins at once has nobody in it yet, so the ways in stay large until a game counts.
  const hasTable = top.some(({ gameCount }) => gameCount > 0);
  return hasTable ? <Playing tournament={tournament} /> : <Gathering tournament={tournament} />;
}

/** Anybody with the code may show it. */
export default function ScreenPage(): ReactNode {
  return <RoutedTournament>{(tournament) => <Show tournament={tournament} />}</RoutedTournament>;
}
