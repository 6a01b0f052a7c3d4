/** The everyday English words that the `word-list` package lacks. A host's own list replaces them with the rest. */

/** SCOWL's entries that are letters, prefixes, brands, programmers' jargon or slips, and not words to play (model-labelled). */
const PASSED_OVER = new Set(
  `anons builtin chequed coccis cs cumming datatype flamings gs ks ls mkay ms multi mynahes mys rs scotchs shuckses ts
  unabridgeds whiskys`.split(/\s+/),
);

/** Words that are newer than the package, or that it happens to lack, with their usual forms (model-labelled). */
const NEWER = `adulting airbed airbeds bae baes bao baos bestie besties bibimbap bromance bromances chillax chillaxed
  chillaxes chillaxing cisgender clickbait conman conmen cosplayed cosplayer cosplayers cosplaying cosplays covid downvote
  downvoted downvotes downvoting esport esports ew facepalm facepalmed facepalming facepalms fintech frenemies frenemy
  gifs guac hangry jeggings kombucha kombuchas livestream livestreamed livestreaming livestreams matcha matchas meetup
  meetups microplastic microplastics ok onesie onesies onsite photobomb photobombed photobombing photobombs pilates popup
  popups queso quesos ransomware satnav satnavs sudoku sudokus timezones touchscreen touchscreens unfollow unfollowed
  unfollowing unfollows upcycle upcycled upcycles upcycling upvote upvoted upvotes upvoting vaper vapers vax vaxxed vibed
  vibing wifi yowza zen zens`.split(/\s+/);

/** The words to add, sorted: those of SCOWL's `common` words and of the list above that `published` lacks. */
export function supplement(published: readonly string[], common: readonly string[]): string[] {
  const known = new Set(published);
  const candidates = [...common.filter((word) => /^[a-z]{2,15}$/.test(word) && !PASSED_OVER.has(word)), ...NEWER];
  return [...new Set(candidates)].filter((word) => !known.has(word)).sort();
}
