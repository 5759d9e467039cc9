import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDictionary } from '../../play/dictionaries/use-dictionary';
import { hasComputer, type Terms } from '../../play/room-form';
import { dictionaryIn } from '../../play/settings';
import { ShapeFields } from '../../games/hashi/board/shape-fields';
import { Options } from '../../ui/options';
import { shapeIn } from './board';
import { useSettingsIn, valueOf } from './settings';
import { WordsField } from './words-field';

interface TermsFieldsProps {
  terms: Terms;
  /** Gets only what has changed, within `settings` too. */
  onChange: (change: Partial<Pick<Terms, 'settings' | 'visibility'>>) => void;
  /** Goes under the choice of words or board. */
  children?: ReactNode;
}

export function TermsFields({ terms, onChange, children }: TermsFieldsProps): ReactNode {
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
          withComputer={hasComputer(terms)}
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
