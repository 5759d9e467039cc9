import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHref, useLocation } from 'react-router';
import { CopyButton } from '../../ui/copy-button';
import { Icon, type IconName } from '../../ui/icon';
import styles from './transport.module.css';
import { useArrowKeys } from './use-arrow-keys';
import type { Playhead } from './use-playhead';

/** A place to jump to, such as a round. */
export interface Chapter {
  label: string;
  position: number;
}

interface TransportProps {
  playhead: Playhead;
  chapters?: Chapter[];
  /** The game's own switches. */
  children?: ReactNode;
}

function Jump({ playhead, chapters }: Required<Omit<TransportProps, 'children'>>): ReactNode {
  const { t } = useTranslation();
  const { position, last, seek } = playhead;
  const stops = [
    { label: t('replay.start'), position: 0 },
    ...chapters,
    { label: t('replay.end'), position: last },
  ];
  return (
    <select
      aria-label={t('replay.jump')}
      value={stops.findLastIndex((stop) => stop.position <= position)}
      onChange={(event) => seek(stops[event.target.selectedIndex]?.position ?? 0)}
    >
      {stops.map(({ label }, index) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** The controls under a replay. They stay in one place, whatever the board above them shows. */
export function Transport({ playhead, chapters, children }: TransportProps): ReactNode {
  const { t } = useTranslation();
  const { position, last, playing, seek, toggle } = playhead;
  const href = useHref({ pathname: useLocation().pathname, search: `?move=${position}` });
  useArrowKeys((step) => seek(position + step));

  const key = (name: IconName & ('back' | 'forth'), to: number): ReactNode => (
    <button
      type="button"
      aria-label={t(`replay.${name}`)}
      aria-disabled={to < 0 || to > last}
      onClick={() => seek(to)}
    >
      <Icon name={name} />
    </button>
  );

  return (
    <div role="group" aria-label={t('replay.controls')} className={styles.transport}>
      <div className={styles.scrubber}>
        <input
          type="range"
          aria-label={t('replay.move')}
          aria-valuetext={t('replay.position', { position, last })}
          max={last}
          value={position}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
        <span aria-hidden>{t('replay.counter', { position, last })}</span>
      </div>
      <div className={styles.keys}>
        {key('back', position - 1)}
        <button
          type="button"
          className={styles.play}
          aria-label={t(playing ? 'replay.pause' : 'replay.play')}
          onClick={toggle}
        >
          <Icon name={playing ? 'pause' : 'play'} />
        </button>
        {key('forth', position + 1)}
        {chapters && <Jump playhead={playhead} chapters={chapters} />}
      </div>
      <div className={styles.extras}>
        {children}
        <CopyButton text={new URL(href, location.href).href} label={t('replay.copy')} />
      </div>
    </div>
  );
}
