import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Board } from '../board/board';
import { Icon } from '../../../ui/icon';
import { sketchOf } from '../sketch';
import styles from './rules.module.css';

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

export function Examples({ names }: { names: Name[] }): ReactNode {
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
