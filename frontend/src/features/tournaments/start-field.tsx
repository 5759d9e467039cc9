import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';
import { Options } from '../../ui/options';
import { faultOfStart, usualTime, type Start } from './start';

interface StartFieldProps {
  start: Start;
  onChange: (start: Start) => void;
  /** Until the form has been sent, a time that is half typed is no fault. */
  sent: boolean;
  ref: Ref<HTMLInputElement>;
}

export function StartField({ start, onChange, sent, ref }: StartFieldProps): ReactNode {
  const { t } = useTranslation();
  const fault = sent && faultOfStart(start);

  function labelOf(minutes: number | null): string {
    if (minutes === null) return t('tournament.new.atTime');
    return minutes === 0 ? t('tournament.new.now') : t('tournament.new.inMinutes', { minutes });
  }

  return (
    <>
      <Options
        legend={t('tournament.new.start')}
        values={[0, 2, 5, null]}
        value={typeof start === 'number' ? start : null}
        labelOf={labelOf}
        onChange={(minutes) => onChange(minutes ?? usualTime())}
      />
      {typeof start === 'string' && (
        <Field
          ref={ref}
          type="datetime-local"
          label={t('tournament.new.time')}
          fault={fault && t(`tournament.new.${fault}`, { days: limits.tournamentDaysAhead })}
          value={start}
          onChange={onChange}
        />
      )}
    </>
  );
}
