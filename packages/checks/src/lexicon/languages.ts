import { wordList } from "./word-list";

export const ENGLISH = wordList("the and of to i my you your with for that have is at am this would it on as from by");

export const GERMAN = wordList("ich und der die das mit bei habe fur von ihre sie eine mich meine nicht zu");

/** Common words of other languages in the Latin alphabet that are not English words too. */
export const OTHER_LANGUAGES = wordList(`
  je j'ai le la les des et une pour avec dans vous votre mon chez suis de du el los las y con para por que mi una en soy
  il di che sono ho della com uma meu minha sou ik het een van voor bij mijn heb jeg jag och og att som har til med
  jestem sie oraz na
`);
