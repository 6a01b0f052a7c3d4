/**
 * The Spanish and French slurs and obscenities that bots and hints never volunteer (model-labelled). `cuss` has lists for
 * both, but they hold everyday words such as LECHE and METTRE. Patterns match whole words, without their accents.
 */

/** The forms of a Spanish verb in -ar, after its stem. */
const AR = '(ar|ando|ad[oa]s?|ad|[oae]|[ae](s|n|mos|is)|(aba|ara|are|ase|aria)(s|n|mos|is)?|aste(is)?|aron)';

/** The forms of a French verb in -er, after its stem. */
const ER =
  '(er|ee?s?|ent|ez|i?ons|iez|ant|a[is]?|ai[st]|aient|at|ames|ates|erent|er(a[is]?|ai[st]|aient|i?ons|i?ez|ont)|ass(es?|ent|ions|iez))';

const PATTERNS = {
  es: `boller[oa]s? bujarr(as?|on|ona|onas|ones) cabron(a|as|es)? ca(g|gu)${AR} chaperos? chin(g|gu)${AR} cojon(es)? coños?
    culer[oa]s? culos? encul${AR} foll${AR} gilipoll(as|ez|eces) jod[eioa].* maric(as?|on|ona|onas|ones|onadas?) mierdas?
    mongolic[oa]s? negratas? pajer[oa]s? pendej[oa]s? pollas? put([oa]s?|adas?|on|ones) rameras? subnormal(es)?
    sudacas? tortilleras? vergas? zorras?`,
  fr: `bamboulas? bicots? bites? boches? bougnoule?s? branl(${ER}|eurs?|euses?|ettes?) chi(${ER}|asses?|ottes?|eurs?|euses?)
    chinetoques? con(s|ne|nes|n?ard|n?ards|n?asses?|neries?)? couill.* culs? (em|de)?merd(?!o[iy]).* encul.* enfoiree?s? fiottes?
    foutre gouines? lopettes? negr(es?|esses?|illon.*|os?) niqu${ER} pedes? petasses? pouff?iasses? put(es?|ains?|ass.*)
    ritals? salop(es?|ards?) tantouzes? tapettes? youpine?s? youtres? zobs?`,
};

/** Those of a language's words that are withheld. */
export function withheldAbroad(language: keyof typeof PATTERNS, words: readonly string[]): string[] {
  const pattern = new RegExp(`^(${PATTERNS[language].split(/\s+/).join('|')})$`);
  return words.filter((word) => pattern.test(word.replace(/[éèê]/g, 'e').replaceAll('â', 'a')));
}
