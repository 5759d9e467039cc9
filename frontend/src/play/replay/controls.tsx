import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHref, useLocation, useSearchParams } from 'react-router';
import { useDebounced, useKeyDown, useTimeout } from '../../platform/hooks';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { CopyButton } from '../../ui/copy';
import { Icon, type IconName } from '../../ui/icon';
import { Toggle } from '../../ui/options';
import styles from './controls.module.css';
import { positionIn } from './frames';

const steps: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and right, wherever the focus is, unless they mean something there already. */
function useArrowKeys(onStep: (step: number) => void): void {
  useKeyDown((event) => {
    const step = steps[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (step === undefined || isShortcut) return;
    event.preventDefault();
    onStep(step);
  });
}

interface Playhead {
  /** How many moves have been made. */
  position: number;
  last: number;
  playing: boolean;
  /** Pauses there. */
  seek: (position: number) => void;
  /** At the end, it plays from the start. */
  toggle: () => void;
}

/** Browsers refuse to rewrite the address as often as a scrubber moves. */
const addressDelayMs = 350;

/**
 * `pauseAt` says for how many milliseconds a frame stays while the replay plays, and `stride` how
 * many moves it then goes on by.
 */
export function usePlayhead(
  last: number,
  pauseAt: (position: number) => number,
  stride = 1,
): Playhead {
  const [query, setQuery] = useSearchParams();
  const inAddress = positionIn(query.get('move'), last);
  const [position, setPosition] = useState(inAddress);
  const [running, setRunning] = useState(false);
  const playing = running && position < last;
  const pauseMs = pauseAt(position);
  const settled = useDebounced(position, addressDelayMs);

  useEffect(() => {
    if (settled !== inAddress) setQuery({ move: String(settled) }, { replace: true });
  }, [settled, inAddress, setQuery]);

  useTimeout(
    () => setPosition(Math.min(position + stride, last)),
    playing ? pauseMs : null,
    position,
  );

  return {
    position,
    last,
    playing,
    seek(to) {
      setRunning(false);
      setPosition(Math.max(0, Math.min(to, last)));
    },
    toggle() {
      if (!playing) setPosition(position === last ? 0 : position + 1);
      setRunning(!playing);
    },
  };
}

/** A place to jump to, such as a round. */
export interface Chapter {
  label: string;
  position: number;
}

interface ReplayControlsProps {
  playhead: Playhead;
  chapters?: Chapter[];
  /** The game's own switches. */
  children?: ReactNode;
}

function Jump({ playhead, chapters }: Required<Omit<ReplayControlsProps, 'children'>>): ReactNode {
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
export function ReplayControls({ playhead, chapters, children }: ReplayControlsProps): ReactNode {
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

const pencil = storedValue<boolean>('localStorage', 'replay-pencil');

/** Whether a word game's replay pencils the word into its blanks, and the switch for that. */
export function usePencil(): [on: boolean, toggle: ReactNode] {
  const { t } = useTranslation();
  const on = useStored(pencil) ?? false;
  return [on, <Toggle label={t('replay.pencil')} on={on} toggle={() => pencil.set(!on)} />];
}
