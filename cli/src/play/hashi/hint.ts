import type { HashiHint } from '@reverse-hangman/shared/contracts/games/hashi';
import type { Layout } from '@reverse-hangman/shared/hashi/layout';
import type { Translate } from '../texts';

export const hintText = (_t: Translate, _layout: Layout, hint: HashiHint): string => hint.text;
