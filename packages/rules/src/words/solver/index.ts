export { BOT_LEVELS, chooseMove, DEFAULT_BOT_LEVEL } from './bots.ts';
export { compileLexicon } from './compile-lexicon.ts';
export { type Endgame, type EndgameTurn, endgameFault, opposingRack, solveEndgame } from './endgame/index.ts';
export { type FindOptions, type FoundPlay, findPlays } from './find-plays.ts';
export { bestExchange, leaveValue } from './leaves.ts';
export { Lexicon, readLexicon } from './lexicon.ts';
export { parseWordList, streamWordList } from './parse-word-list.ts';
export { Searcher, strongestPlay } from './strongest-play.ts';
