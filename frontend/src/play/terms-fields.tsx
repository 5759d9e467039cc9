import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import { difficulties, type Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { kindsWithout } from '@reverse-hangman/shared/games/traits';
import { isWordGame, type WordGame } from '@reverse-hangman/shared/games/word-games';
import type { TFunction } from 'i18next';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../ui/notices';
import { Options } from '../ui/options';
import { shapeName } from './board-shape';
import { useChoice } from './dictionaries/choice';
import { dictionaryIn } from './dictionaries/names';
import { useObstacle, type Obstacle } from './dictionaries/obstacles';
import { DictionaryPicker } from './dictionaries/picker';
import { useDictionary } from './dictionaries/use-dictionary';
import { KindOptions } from './kind-options';
import { hasComputer, useRoomForms, type Plain, type Setting, type Terms } from './room-form';
import { ShapeFields } from './shape-fields';

/** What a race's board is drawn to. A board that the host has given has no such settings. */
export function shapeIn({ settings: { width, height, difficulty } }: Terms): Shape | undefined {
  const known = difficulties.find((one) => one === difficulty);
  return known && typeof width === 'number' && typeof height === 'number'
    ? { width, height, difficulty: known }
    : undefined;
}

/** Undefined for a game without a board. */
export function boardName(t: TFunction, terms: Terms): string | undefined {
  if (terms.kind !== 'hashi') return undefined;
  const shape = shapeIn(terms);
  return shape ? shapeName(t, shape) : t('terms.ownBoard.name');
}

/** A party's boards are one round each, on the party's clock. */
const settingsOfParty: Record<PartyTerms['source'], Setting['name'][]> = {
  dictionary: ['lives', 'category', 'clues', 'drawing'],
  players: ['lives', 'drawing'],
};

export const useSettingsIn = (terms: Terms): Setting[] =>
  useRoomForms()(terms.kind)
    .settings.filter((setting) => setting.matters?.(terms) ?? true)
    .filter(({ name }) => !terms.party || settingsOfParty[terms.party.source].includes(name));

export const valueOf = ({ settings }: Terms, { name, usual }: Setting): Plain =>
  (settings[name] as Plain | undefined) ?? (typeof usual === 'function' ? usual(settings) : usual);

/** Why a room's words will not do. A game without words has no such trouble. */
export const useTermsObstacle = (
  { kind, settings }: Pick<Terms, 'kind' | 'settings'>,
  withComputer: boolean,
): Obstacle | undefined =>
  useObstacle(dictionaryIn(settings) ?? 'en', {
    kind: isWordGame(kind) ? kind : 'reverse-hangman',
    withComputer,
  });

interface WordsFieldProps {
  id: string;
  kind: WordGame;
  withComputer: boolean;
  onChange: (id: string) => void;
}

function WordsField({ id, onChange, ...plan }: WordsFieldProps): ReactNode {
  const { t } = useTranslation();
  const obstacle = useObstacle(id, plan);
  return (
    <>
      <DictionaryPicker value={id} plan={plan} onChange={onChange} />
      {obstacle && (
        <Alert text={t(`dictionaries.obstacles.${obstacle}`)}>{t('dictionaries.pickOthers')}</Alert>
      )}
    </>
  );
}

export type ChosenGame = Pick<Terms, 'kind' | 'settings'>;

interface GameFieldProps {
  /** All that a room can play, unless given. */
  kinds?: readonly GameKind[];
  game: ChosenGame;
  /** Gets all the settings that the other game begins with. */
  onChange: (game: ChosenGame) => void;
}

/**
 * Chooses a room's game. Arrow keys choose each game on their way, so one that is left keeps its
 * settings for a return, and the dictionary is handed on even past a game without words.
 */
export function GameField({
  kinds = kindsWithout('tiebreakOnly'),
  game,
  onChange,
}: GameFieldProps): ReactNode {
  const formOf = useRoomForms();
  const usual = useChoice().id;
  const [left, setLeft] = useState<ChosenGame[]>([]);

  function choose(kind: GameKind): void {
    const latestFirst = [game, ...left.filter((one) => one.kind !== game.kind)];
    const [dictionary = usual] = latestFirst.flatMap(
      ({ settings }) => dictionaryIn(settings) ?? [],
    );
    const settings = latestFirst.find((one) => one.kind === kind)?.settings ?? formOf(kind).initial;
    // Another dictionary may lack the category.
    const hasOtherWords = settings?.category && dictionaryIn(settings) !== dictionary;
    setLeft(latestFirst);
    onChange({
      kind,
      settings: {
        ...settings,
        ...(isWordGame(kind) && { dictionary }),
        ...(hasOtherWords ? { category: null } : {}),
      },
    });
  }

  return (
    <KindOptions
      // The API makes rooms for games that are not on offer here.
      kinds={[...new Set([...kinds, ...left.map(({ kind }) => kind), game.kind])]}
      value={game.kind}
      onChange={choose}
    />
  );
}

interface SettingsFieldsProps {
  terms: Terms;
  /** Gets only the settings that have changed. */
  onChange: (change: Pick<Terms, 'settings'>) => void;
  /** Goes under the choice of words or board. */
  children?: ReactNode;
}

export function SettingsFields({ terms, onChange, children }: SettingsFieldsProps): ReactNode {
  const { t } = useTranslation();
  const id = dictionaryIn(terms.settings) ?? 'en';
  const settings = useSettingsIn(terms);
  const hasCategory = settings.some(({ name }) => name === 'category');
  const categories = useDictionary(id, hasCategory).data?.categories ?? [];
  const shape = shapeIn(terms);

  return (
    <>
      {isWordGame(terms.kind) && (
        <WordsField
          id={id}
          kind={terms.kind}
          withComputer={hasComputer(terms) || terms.party?.source === 'dictionary'}
          // Another dictionary may lack the category.
          onChange={(dictionary) =>
            onChange({ settings: { dictionary, ...(hasCategory && { category: null }) } })
          }
        />
      )}
      {shape && <ShapeFields shape={shape} onChange={(next) => onChange({ settings: next })} />}
      {children}
      {settings.map((setting) => {
        const value = valueOf(terms, setting);
        // The API allows values that are not on offer here.
        const values = [
          ...new Set([
            ...setting.values,
            ...(setting.name === 'category' ? categories : []),
            value,
          ]),
        ];
        return (
          values.length > 1 && (
            <Options
              key={setting.name}
              legend={t(`options.${setting.name}`)}
              values={values}
              value={value}
              labelOf={(one) => setting.label(t, one)}
              onChange={(one) => onChange({ settings: { [setting.name]: one } })}
            />
          )
        );
      })}
    </>
  );
}

interface TermsFieldsProps extends SettingsFieldsProps {
  /** Gets only what has changed, within `settings` too. */
  onChange: (change: Partial<Pick<Terms, 'settings' | 'visibility'>>) => void;
}

export function TermsFields({ terms, onChange, children }: TermsFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <SettingsFields terms={terms} onChange={onChange}>
        {children}
      </SettingsFields>
      <Options
        legend={t('terms.visibility')}
        values={['private', 'public'] as const}
        value={terms.visibility}
        labelOf={(visibility) => t(`terms.${visibility}`)}
        onChange={(visibility) => onChange({ visibility })}
      />
    </>
  );
}
