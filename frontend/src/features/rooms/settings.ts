import { useRoomForms, type Plain, type Setting, type Terms } from '../../play/room-form';

export const useSettingsIn = (terms: Terms): Setting[] =>
  useRoomForms()(terms.kind).settings.filter((setting) => setting.matters?.(terms) ?? true);

export const valueOf = ({ settings }: Terms, { name, usual }: Setting): Plain =>
  (settings[name] as Plain | undefined) ?? usual;
