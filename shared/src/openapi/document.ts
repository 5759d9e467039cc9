export const describeApi = (): object => ({
  openapi: '3.1.0',
  info: { title: 'Reverse Hangman Online', version: '1' },
  paths: {},
});
