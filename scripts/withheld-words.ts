/** The words that bots and hints never volunteer: slurs and obscenities from the `cuss` list, with their inflections. */
import { cuss } from 'cuss';

/** Words that `cuss` flags, but whose usual sense is harmless (model-labelled). */
const ORDINARY = new Set(
  `abid abortion abuse addict addicts areola babe balls banging barf beanbag beanbags bestial blacks bondage bong booby
  boonies booty bung chug chugs chunky clansman clansmen clanswoman clanswomen cocaine cockfight cocky crack cracker
  crotch cumquat damn damnation demon devil diddle dike dipstick dong dope drug drunk drunken dumb enema excrement faeces
  feces flamer flange flasher flatulence fondle foursome fruitcake gable gables geez geezer gob god gross guinea guineas
  heroin herpes ho hobo hoes homicide homosexual idiot interracial jeez jig jigger jiggers jigs jihad kimchis kink kumquat ky
  lactate licker liquor looser loser lowlife mafia mams marijuana meth muff muncher murder murderer narcotic niggle
  niggled niggles niggling nigglings nip nook nude nudger nuke nymph oral paddy pansies pansy peck pee penetration pistol
  pixie pixy playboy playgirl pollock pollocks poo poop prick protestant puke puss pussycat quickie racist radical
  radicals reefer ribbed rigger scallywag scat screw septic septics sex sexed sexing sexual sexually slaughter slave
  slopy smack smut snatch sniggers sooty spade spades spank spit spitter spunky stringer stroking stupid suck sucker
  swallow swallower tang tantra teat terrorist tinker tinkers tinkle torture tramp trap triplex trots tuckahoe uterus
  vomit welfare whacker whit whites whiz whop yank yanks
  assess beaneries beanery clitter clitters cocker cockers cockies crappie crappies cunner cunners cushier dicker dickers
  dinkier dinkies dinkiest dinky dixie dixies dixy eros flooie hoer hoers hoy limier limy pochay pudder pudders rapier reestier
  satanism scum scummier scummiest scummy scums slantier stagged staggie staggier staggies staggiest stagging staggy taffies
  taffy tardies testier testiest testy torturer torturers vibratory`.split(/\s+/),
);

/** Slurs that `cuss` rates as harmless or lacks, and forms that no ending gives (model-labelled). */
const ALSO_WITHHELD = `bulldike fagotry faggotry gipsy gypsydom hun jew kanaka mongoloid nance nancy
  nigga niggaz papist poove pouftah poufter redman shemale shegetz shkotzim spastic spaz squawman squawmen`.split(
  /\s+/,
);

const ENDINGS = ['ed', 'ing', 'er', 'ers', 'y', 'ie', 'ies', 'ier', 'iest', 'ish', 'ism', 'isms'];

function inflections(word: string): string[] {
  const plural = /([sxzo]|[cs]h)$/.test(word) ? [`${word}es`] : [];
  // One short syllable doubles its last letter, which keeps SPICED and JAPED clear of it.
  const isShort = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word);
  const stem = isShort ? word + word.slice(-1) : word.replace(/e$/, '').replace(/([^aeiou])y$/, '$1i');
  return [`${word}s`, ...plural, `${stem}es`, ...ENDINGS.map((ending) => stem + ending)];
}

/** The words to withhold, sorted. An inflection that is also an `everyday` word is spared, unless it is a plural. */
export function withheldWords(everyday: ReadonlySet<string>): string[] {
  const listed = Object.keys(cuss).filter((word) => cuss[word] !== 0 && /^[a-z]{2,15}$/.test(word));
  const roots = [...listed.filter((word) => !ORDINARY.has(word)), ...ALSO_WITHHELD];
  const forms = roots.flatMap((root) => inflections(root).filter((form) => form === `${root}s` || !everyday.has(form)));
  return [...new Set([...roots, ...forms])].filter((word) => !ORDINARY.has(word)).sort();
}
