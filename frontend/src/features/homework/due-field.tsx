import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';
import { daysAhead, endOf, faultOfDay, latestDay } from './due-date';

interface DueFieldProps {
  day: string;
  onChange: (day: string) => void;
  /** Until the form has been sent, a date that is half typed is no fault. */
  sent: boolean;
  /** Whether to leave unsaid when it would close, as for a date that nobody has changed. */
  quiet?: boolean;
  ref?: Ref<HTMLInputElement>;
  /** Goes beside the input. */
  children?: ReactNode;
}

export function DueField({ day, onChange, sent, quiet, ref, children }: DueFieldProps): ReactNode {
  const { t } = useTranslation();
  const fault = faultOfDay(day);
  const note = fault ? t(`homework.due.${fault}`) : t('homework.due.hint', { when: endOf(day) });
  return (
    <Field
      ref={ref}
      type="date"
      label={t('homework.due.label')}
      hint={quiet ? undefined : note}
      fault={sent && fault && note}
      min={daysAhead(0)}
      max={latestDay()}
      value={day}
      onChange={onChange}
    >
      {children}
    </Field>
  );
}
