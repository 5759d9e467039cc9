import {
  defaultMinLength,
  defaultVocabulary,
  ghostLevels,
  maxGhostSeats,
  minLengths,
  vocabularies,
} from '@reverse-hangman/shared/games/ghost/terms';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { remembered } from '../../platform/storage/use-stored';
import { useChoice } from '../../play/dictionaries/choice';
import { isBundled } from '../../play/dictionaries/names';
import styles from '../../play/entrance.module.css';
import { CarryOn } from '../../play/open-games';
import { InviteButton, StartButton, WordsRow } from '../../play/start-buttons';
import { ButtonLink } from '../../ui/button';
import { Drawer, Options } from '../../ui/options';
import { useTitle } from '../../ui/page';
import { Way } from '../../ui/way';
import { Drawing } from './drawing';
import { ghostRounds, roundsLabel, type GhostRounds } from './terms';

interface GhostOptions extends Pick<SettingsOf<'ghost'>, 'minLength' | 'starter' | 'vocabulary'> {
  /** How many share the device. */
  players: number;
  level: (typeof ghostLevels)[number];
  /** Until it is chosen, the server's default holds, which is longer online. */
  rounds?: GhostRounds;
}

const useGhostOptions = remembered<GhostOptions>('ghost-options', {
  level: 'medium',
  minLength: defaultMinLength,
  starter: 'player',
  vocabulary: defaultVocabulary,
  players: 2,
});

const playerCounts = Array.from({ length: maxGhostSeats - 1 }, (_none, nth) => nth + 2);

function OptionsDrawer(): ReactNode {
  const { t } = useTranslation();
  const [{ level, minLength, rounds = 1, starter, vocabulary, players }, change] =
    useGhostOptions();
  const hasRareWords = isBundled(useChoice().id);
  const length =
    rounds === 'classic' ? roundsLabel(rounds) : t('rooms.brief.rounds', { count: rounds });

  return (
    <Drawer title={t('ghost.options.title', { level: t(`levels.${level}`), length })}>
      <Options
        legend={t('options.level')}
        values={ghostLevels}
        value={level}
        labelOf={(one) => t(`levels.${one}`)}
        onChange={(one) => change({ level: one })}
      />
      {hasRareWords && (
        <Options
          legend={t('options.vocabulary')}
          values={vocabularies}
          value={vocabulary}
          labelOf={(one) => t(`ghost.vocabularies.${one}`)}
          onChange={(one) => change({ vocabulary: one })}
        />
      )}
      <Options<GhostRounds>
        legend={t('options.rounds')}
        values={ghostRounds}
        value={rounds}
        labelOf={roundsLabel}
        onChange={(one) => change({ rounds: one })}
      />
      <Options
        legend={t('options.minLength')}
        values={minLengths}
        value={minLength}
        labelOf={(letters) => t('options.letters', { letters })}
        onChange={(one) => change({ minLength: one })}
      />
      <Options
        legend={t('ghost.options.starter')}
        values={['player', 'computer'] as const}
        value={starter}
        labelOf={(one) => t(one === 'player' ? 'seats.you' : 'seats.computer')}
        onChange={(one) => change({ starter: one })}
      />
      <Options
        legend={t('ghost.options.players')}
        values={playerCounts}
        value={players}
        labelOf={String}
        onChange={(one) => change({ players: one })}
      />
    </Drawer>
  );
}

export default function StartPage(): ReactNode {
  const { t } = useTranslation();
  const [{ level, starter, players, ...settings }] = useGhostOptions();
  const vocabulary = isBundled(useChoice().id) ? settings.vocabulary : 'full';
  useTitle(t('kinds.ghost'));

  return (
    <div className={styles.entrance}>
      <div className={styles.pitch}>
        <h1>{t('kinds.ghost')}</h1>
        <p>{t('ghost.pitch')}</p>
      </div>
      <div className={styles.poster}>
        <Drawing mood="waiting" />
      </div>
      <div className={styles.ways}>
        <CarryOn kind="ghost" />
        <StartButton
          kind="ghost"
          opponent="computer"
          level={level}
          settings={{ ...settings, starter }}
          look="filled"
        >
          {t('home.computer')}
        </StartButton>
        <WordsRow kind="ghost" withComputer={false} />
        <small className={styles.aside}>{t('ghost.listOnly', { context: vocabulary })}</small>
        <OptionsDrawer />
        <ButtonLink look="quiet" to="/ghost/rules">
          {t('ghost.howTo')}
        </ButtonLink>
      </div>
      <ul className={styles.more}>
        <Way line={t('home.lines.live')}>
          <InviteButton kind="ghost" settings={settings} look="bare">
            {t('home.friend')}
          </InviteButton>
        </Way>
        <Way line={t('home.lines.here')}>
          <StartButton
            kind="ghost"
            opponent="local"
            players={players}
            settings={settings}
            look="bare"
          >
            {t('home.local')}
          </StartButton>
        </Way>
        <Way line={t('home.lines.ranked')}>
          <Link to="/ranked?kind=ghost">{t('ranked.title')}</Link>
        </Way>
      </ul>
    </div>
  );
}
