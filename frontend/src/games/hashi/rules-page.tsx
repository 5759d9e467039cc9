import { countdownSeconds, maxRacers } from '@reverse-hangman/shared/games/hashi/terms';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Rules } from '../../play/rules';
import { ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Board } from './board/drawing';
import { sketchOf } from './board/sketch';
import { BoardEditor } from './editor/editor-view';
import { forgetBoard } from './editor/saved';
import type { SendMove } from './editor/syncer';
import styles from './rules-page.module.css';

const examples = {
  open: sketchOf('2 4 1', '     ', '  1  '),
  met: sketchOf('2=4-1', '  |  ', '  1  '),
  crossing: sketchOf('  1  ', '  |  ', '1-+-1', '  |  ', '  1  '),
  apart: sketchOf('2=2', '   ', '1-1'),
  joined: sketchOf('2-2', '| |', '1 1'),
  easy: sketchOf('4=3', 'H  ', '3 2'),
  normal: sketchOf('3-3', '|  ', '2 2'),
  deadEnd: sketchOf('2=2', '   ', '2 2'),
  hard: sketchOf('2-2', '| |', '2-2'),
};

type Name = keyof typeof examples;

const forbidden: Name[] = ['crossing', 'apart', 'deadEnd'];

function Examples({ names }: { names: Name[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.examples}>
      {names.map((name) => (
        <figure key={name} data-forbidden={forbidden.includes(name)}>
          <Board {...examples[name]} plain={name === 'crossing'} />
          <figcaption>
            {forbidden.includes(name) && <Icon name="cross" />}
            {t(`hashi.rules.examples.${name}`)}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

const view = { ...sketchOf('4 5 1', '     ', '3 2  ', '     ', '1    ').layout, bridges: [] };
const storageKey = 'practice';

/** Takes every move, as a server would. The editor itself knows the rules. */
function createSend(): SendMove {
  let version = 0;
  return () => Promise.resolve([{ version: ++version }]);
}

/** A tiny board that is played in the browser alone. */
function Practice(): ReactNode {
  const [send] = useState(createSend);
  useEffect(() => () => forgetBoard(storageKey), []);
  return (
    <div className={styles.practice}>
      <BoardEditor view={view} version={0} storageKey={storageKey} send={send} />
    </div>
  );
}

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();

  return (
    <Rules
      title={t('hashi.rules.title')}
      intro={t('hashi.rules.intro')}
      links={<ButtonLink to="/hashi">{t('hashi.rules.play')}</ButtonLink>}
      topics={{
        numbers: <Examples names={['open', 'met']} />,
        bridges: <Examples names={['crossing']} />,
        connected: <Examples names={['apart', 'joined']} />,
        practice: <Practice />,
        easy: <Examples names={['easy']} />,
        normal: <Examples names={['normal']} />,
        hard: <Examples names={['deadEnd', 'hard']} />,
        controls: null,
        keys: null,
        hints: null,
        racing: null,
        daily: null,
        sharing: null,
      }}
      textsOf={(topic) => ({
        title: t(`hashi.rules.${topic}.title`),
        text: t(`hashi.rules.${topic}.text`, { racers: maxRacers, seconds: countdownSeconds }),
      })}
    />
  );
}
