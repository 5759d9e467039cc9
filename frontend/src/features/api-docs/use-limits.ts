import type { Schema } from '@reverse-hangman/shared/openapi/format';
import { useTranslation } from 'react-i18next';

const bounds = ['minimum', 'maximum'] as const;
const others = ['multipleOf', 'minLength', 'maxLength', 'maxItems', 'default'] as const;

/** A schema's limits and default, in words. */
export function useLimits(schema: Schema): string[] {
  const { t } = useTranslation();
  const { minimum: min, maximum: max } = schema;
  const isRange = min !== undefined && max !== undefined;
  const stated = [...(isRange ? [] : bounds), ...others]
    .filter((keyword) => schema[keyword] !== undefined)
    .filter((keyword) => keyword !== 'minLength' || schema.minLength !== 1)
    .map((keyword) => t(`apiDocs.limits.${keyword}`, { value: JSON.stringify(schema[keyword]) }));
  return isRange ? [t('apiDocs.limits.range', { min, max }), ...stated] : stated;
}
