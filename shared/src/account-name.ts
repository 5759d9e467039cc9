import { limits } from './limits';

/** Letters and digits, with single spaces, dots, hyphens or underscores between them. */
const shape = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*([ ._-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*$/u;

export const minAccountNameLength = 2;
export const minPasswordLength = 8;

export const isAccountName = (name: string): boolean =>
  name.length >= minAccountNameLength && name.length <= limits.nameLength && shape.test(name);
