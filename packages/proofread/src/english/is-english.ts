const words = (list: string) => new Set(list.split(" "));

const ENGLISH = words(
  "the and of to with that this you your my it is are be have for at from by our but not would can i we was they will",
);
const OTHER = words(
  "der das und ich mit für nicht ein eine ist sehr bei auf ihre ihnen meine sich zu le les des et je une pour dans avec vous mon votre est que du " +
    "el los las y con para por una mi su del como muy het een van ik met voor uw zijn il che di sono della não uma em com och att jag är jeg og ikke się jest na de la en",
);
const MIN_FOREIGN_WORDS = 2;

/** False only for a text that is plainly in another language. A name or a short line passes. */
export function mayBeEnglish(text: string): boolean {
  const all = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (all.filter((word) => !/\p{Script=Latin}/u.test(word)).length > all.length / 2) return false;
  const foreign = all.filter((word) => OTHER.has(word)).length;
  return foreign < MIN_FOREIGN_WORDS || foreign <= all.filter((word) => ENGLISH.has(word)).length;
}
