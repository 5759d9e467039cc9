import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { defaultPartyWords, wordSecondsRange } from '@reverse-hangman/shared/games/party';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contextOf } from '../../../play/challenges/board';
import type { Terms } from '../../../play/room-form';
import { SettingsFields } from '../../../play/terms-fields';
import { Options } from '../../../ui/options';

export const usualParty: PartyTerms = {
  source: 'dictionary',
  count: null,
  wordSeconds: wordSecondsRange.default,
};

const secondsForBoard = 300;

/** Nobody gives a Hashi board, and it takes longer than a word. */
export const partyFor = (kind: Room['kind'], party: PartyTerms): PartyTerms =>
  kind === 'hashi' ? { ...party, source: 'dictionary', wordSeconds: secondsForBoard } : party;

const counts = [3, defaultPartyWords, 10, 15, 20];
const times = [30, 60, wordSecondsRange.default, 180, secondsForBoard];

/** The API allows values that are not on offer here. */
const including = <Value,>(values: Value[], value: Value): Value[] => [
  ...new Set([...values, value]),
];

interface PartyFieldsProps {
  terms: Terms & { party: PartyTerms };
  /** Gets only the settings that have changed, or else the whole party. */
  onChange: (change: { settings?: Terms['settings']; party?: PartyTerms }) => void;
}

export function PartyFields({ terms, onChange }: PartyFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { party } = terms;
  const inTurn = party.source === 'players';
  const count = party.count ?? (inTurn ? null : defaultPartyWords);
  const change = (part: Partial<PartyTerms>): void => onChange({ party: { ...party, ...part } });

  return (
    <>
      {terms.kind !== 'hashi' && (
        <Options
          legend={t('party.terms.source')}
          values={['dictionary', 'players'] as const}
          value={party.source}
          labelOf={(source) => t(`party.terms.${source}`)}
          onChange={(source) => change({ source })}
        />
      )}
      <SettingsFields terms={terms} onChange={onChange} />
      <Options
        legend={t('party.terms.count', contextOf(terms.kind))}
        values={including(inTurn ? [null, ...counts] : counts, count)}
        value={count}
        labelOf={(one) => one ?? t('party.terms.oneEach')}
        onChange={(one) => change({ count: one })}
      />
      <Options
        legend={t('party.terms.time', contextOf(terms.kind))}
        values={including(
          terms.kind === 'hashi' ? [...times.slice(1), 600] : times,
          party.wordSeconds,
        )}
        value={party.wordSeconds}
        labelOf={(seconds) =>
          seconds % 60 === 0
            ? t('options.minutes', { minutes: seconds / 60 })
            : t('options.seconds', { seconds })
        }
        onChange={(wordSeconds) => change({ wordSeconds })}
      />
    </>
  );
}
