/**
 * Whole words without their accents, a line or two for each language. A `*` stands for any letters.
 * Model-written. None is an everyday word in another of the dictionaries' languages, so a word's
 * language need not be known.
 */
const patterns = `
  g[iy]ps(y|ey|ie[sd])* g[iy]pp(o|os|oes|y|ie|ies|ed|er|ers|ing) goll[iy]wog* sheen(ey|ie)s?
  shi(ck|k)s(a|e|ah|eh)s? shegetz* sh[ck]otzim po[ou]ft(ah|er)s? poo[fv]e?(y|ier|iest|ery|eries)
  pooves? lezz(a|ie|y|ies|as) lesbos? fagg?ot(y|ry|ries) dyk(ey|ier|iest) bulldykes? trann(y|ie|ies)
  shemales? ladyboys? chink(y|ie|ies) quash(ee|ie)s? zambos? dark(ey|ie|ies|eys) jigg?aboos?
  pic(c|k)?an+in+(y|ies) nigg(a|ah|az|er|ress|uh)(s|es|y|ed|ing|ish|ism|isms|dom|doms|head|heads)?
  niggerlings? negro(id|ism|phil|phob|head)* negress* mulatt(o|a|os|as|oes|ress|resses) quadroons?
  quarteroons? octo?[ao]roons? halfbreeds? halfcastes? blackamoors? hottentot* kaf+irs? kaffers?
  coolies? squaws? squawm[ae]n redskins? injuns? boongs? lubras? dago(s|es)? eyeties? polacks?
  bohunks? yids? yidd?os? jewboys? jewess(es)? hymies? ragheads? towelheads? wetbacks? chinam[ae]n
  mongoloids? spazz(es|ed|ing)? spastics? papis(t|ts|m|h|her|hers) popery popish honk(y|ey|ie|ies|eys) whiteys?

  *zigeuner* negerin(nen|netje)? neger(lein|kuss|kuß|kind|sklav|haupt|zoen|boll|konge|kung)* kanac?ken?
  polacken? itaker[ns]? schlitzaug* kummelturk* spaghettifresser* judensau* schwuchtel* kampflesbe*
  spleeto+g* poepchine* roetmop* zandneger* geitenneuker*
  bicots? bamboulas? chinetoques? youtres? gouines? tarlouzes? romanichel* niakoue* bougnoul* negrillon*
  moracos? negratas? sudacas? machorras? bolleras? maricon* sapat(ao|ona|oes|onas) boiolas? baitolas?
  zingar(o|a|i|e|accio|acci|accia) ricchion[ei] culatton[ei] negracci* frocet* frocion*
  svartskall* tattar(e|en|na|es) *zigenar* *sig[oø]jner* *sig[oø]yner* pakkis(en|er|ene)? lappjavel*
  cygan* ciapat* pedzi(o|a|u|em|ow|e) zyd(ek|k[aiou])* asfaltus* cikan(ka|ky|ek|sk|i|u|e|a|ovi)* cigo cigosi?
  cingene(m|n|s|y|l|c|d)* cingene циган* цыган* москал* кацап* хох(ол|ли|лушк*|ляц*) шиптар* siptar*
`;

const slur = new RegExp(`^(${patterns.trim().split(/\s+/).join('|').replaceAll('*', '.*')})$`);

const plain = (word: string): string =>
  word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}\s'-]/gu, '');

/** Whether it is a slur, in one of the spellings and forms that the public lists tend to lack. */
export const isSlur = (word: string): boolean => slur.test(plain(word));
