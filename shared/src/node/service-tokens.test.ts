import { jest } from '@jest/globals';
import { createTokens } from './tokens';

afterEach(() => jest.restoreAllMocks());

test("a service's token is reused for a while, and one that was verified still expires", async () => {
  const [signer, checker] = [createTokens('secret'), createTokens('secret')];
  const first = await signer.forService();
  expect([await signer.forService(), await checker.isService(first)]).toEqual([first, true]);
  expect(await createTokens('another').isService(first)).toBe(false);

  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 301_000);
  expect(await checker.isService(first)).toBe(false);
  expect(await checker.isService(await signer.forService())).toBe(true);
});
