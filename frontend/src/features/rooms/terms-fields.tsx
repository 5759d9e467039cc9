import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { settingsOf, type Setting } from '../../play/settings';
import { Options } from '../../ui/options';

export type Terms = Pick<Room, 'kind' | 'settings' | 'visibility'>;

export const valueOf = ({ settings }: Terms, { name, usual }: Setting): Setting['usual'] =>
  (settings[name] as Setting['usual'] | undefined) ?? usual;

interface TermsFieldsProps {
  terms: Terms;
  /** Gets only what has changed, within `settings` too. */
  onChange: (change: Partial<Omit<Terms, 'kind'>>) => void;
}

export function TermsFields({ terms, onChange }: TermsFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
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
