export { codeOf, isPassing, retryDelay } from '@reverse-hangman/shared/client/retry';
