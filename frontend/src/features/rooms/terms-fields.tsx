import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dictionaryIn, isWordGame, settingsOf, type Setting } from '../../play/settings';
import { Options } from '../../ui/options';
import { WordsField } from './words-field';

export type Terms = Pick<Room, 'kind' | 'settings' | 'visibility'>;

export const valueOf = ({ settings }: Terms, { name, usual }: Setting): Setting['usual'] =>
  (settings[name] as Setting['usual'] | undefined) ?? usual;

interface TermsFieldsProps {
  terms: Terms;
  withComputer?: boolean;
  /** Gets only what has changed, within `settings` too. */
  onChange: (change: Partial<Omit<Terms, 'kind'>>) => void;
}

export function TermsFields({
  terms,
  withComputer = false,
  onChange,
}: TermsFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {isWordGame(terms.kind) && (
        <WordsField
          id={dictionaryIn(terms.settings) ?? 'en'}
          kind={terms.kind}
          withComputer={withComputer}
          onChange={(dictionary) => onChange({ settings: { dictionary } })}
        />
      )}
      {settingsOf[terms.kind].map((setting) => (
        <Options
          key={setting.name}
          legend={t(`options.${setting.name}`)}
          // The API allows values that are not on offer here.
          values={[...new Set([...setting.values, valueOf(terms, setting)])]}
          value={valueOf(terms, setting)}
          labelOf={(value) => setting.label(t, value)}
          onChange={(value) => onChange({ settings: { [setting.name]: value } })}
        />
      ))}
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
