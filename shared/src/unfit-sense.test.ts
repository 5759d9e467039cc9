import { isUnfit } from './unfit-sense';

test.each([
  '(ethnic slur) offensive term for a person of Mexican descent',
  '(vulgar, slang) The buttocks.',
  '(slang, derogatory) A police officer.',
  '(British, offensive) A traveller.',
  'offensive',
  'a disparaging name for a foreigner',
  'a woman who engages in sexual intercourse for money',
  'A promiscuous woman.',
  'To have sex with.',
  'The vulva.',
  'An ugly, bad-tempered old woman.',
])('%j is unfit', (sense) => {
  expect(isUnfit(sense)).toBe(true);
});

test.each([
  'a small open pie with a fruit filling',
  'having an offensive smell',
  '(American football) an offensive player who blocks',
  'coarse jute fabric',
  'a watery slurry of cement',
  'Arctic deer with large antlers in both sexes',
  'a plant with an oily seed, such as rapeseed',
  'a physical therapist',
  'a small pimple',
])('%j is fit', (sense) => {
  expect(isUnfit(sense)).toBe(false);
});
