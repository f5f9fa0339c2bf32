import { oneOf, straighten } from "./patterns";

/** `overview` mixes the employer, the work and the person; `terms` is pay, process and legal text. */
export type Topic = "requirements" | "duties" | "about" | "overview" | "terms" | "other-jobs";

const QUALITY =
  "(?:(?:minimum|basic|required|preferred|desired|desirable|essential|additional|key|core|job|main|primary|general|technical|personal|other|your|the|our|role|position|candidate|special|mandatory|necessary|typical|principal|major|specific|daily|work|relevant|professional|ideal|physical|educational) ){0,3}";
const ASKED = `${QUALITY}(?:requirements?|qualifications?|skills?|experience|education|knowledges?|abilities|competenc(?:ies|es)|criteria|attributes|qualities|certifications?|certificates|licen[sc](?:es?|ure)|training|expertise)(?: required| needed| preferred)?`;
const DONE = `${QUALITY}(?:responsibilit(?:y|ies)|duties|tasks|accountabilities|functions|activities)`;
const AND = "(?:,? and |, | ?[&/] ?)";
const YOU_WILL = "you(?:'ll| will|'d| would)?";

const HEADINGS: readonly (readonly [Topic, RegExp])[] = [
  [
    "other-jobs",
    oneOf(
      "(?:similar|related|recommended|suggested|more|other|featured|latest|recent|popular|nearby|trending)(?: \\w+)? (?:jobs|roles|positions|vacancies|openings|opportunities|searches|listings|postings)(?: (?:like|at|from|for|in|near|you|to|with) .*)?",
      "(?:people|others|candidates|job ?seekers)(?: who .*)? also .*|you (?:may|might) also .*|(?:jobs|roles) (?:you (?:may|might) .*|for you|like this)|top job picks.*|recently viewed.*|also hiring|more like this|more from .*",
      "(?:ähnliche|weitere) (?:jobs|stellen\\p{L}*)|diese jobs .*|(?:offres|emplois)(?: d'emploi)? similaires|ces offres .*|(?:ofertas|empleos) (?:similares|relacionad[ao]s)|(?:vergelijkbare|andere|meer|gerelateerde) vacatures",
    ),
  ],
  [
    "requirements",
    oneOf(
      `${ASKED}(?:${AND}${ASKED}){0,4}(?: (?:for|you) .{1,30})?`,
      "essentials?|desirables?|required|preferred|desired|must[- ]haves?|(?:nice|good)[- ]to[- ]haves?|bonus(?: points)?(?: if you(?: have)?| for)?|pluses|extra credit|prerequisites|eligibility|even better.*",
      "person specification|(?:key )?selection criteria|the person|(?:a (?:bit|little) )?about you|you|who you are|(?:your|candidate) (?:profile|background|toolkit|skill ?set)|(?:the |our )?(?:ideal|successful|right) (?:candidate|applicant|person)(?: will| should| must)?(?: have| has| be| is| bring)?",
      `(?:what|(?:the )?(?:skills|experience|things|stuff|qualities)) ${YOU_WILL}(?: \\w+)? (?:bring|need|have|offer)(?! to do (?:now|next))(?: .{1,30})?`,
      "(?:what|who) (?:we(?:'re| are)?|are we|they(?:'re| are)) (?:looking for|look for|need|want|expect|require|ask|after|seek(?:ing)?)(?: .{1,20})?",
      `(?:ideally,? )?${YOU_WILL}(?: must| should| also)? (?:have|bring|need|are)|you(?: \\w+|'ll|'re|'d)(?: \\w+){0,5} if(?: you(?: \\w+)?)?|(?:applicants|candidates) (?:must|should)(?: have)?`,
      "what we(?:'d| would)? (?:like|love|want|hope) to see.*|conditions of employment|you(?:'ll| will) (?:stand out|thrive|succeed|do well) (?:with|by)|what it takes.*|what (?:makes|sets) you .*|is this you|sound like you|we(?:'d| would) love .{1,30} if.*|we(?:'re| are) looking for(?: someone (?:who|with))?|it(?:'s| would be) (?:a plus|great|nice) if.*",
      "(?:ihr|dein) profil|anforderungen|anforderungsprofil|voraussetzungen|(?:ihre |deine )?qualifikation(?:en)?|(?:das|was) (?:bringen sie|bringst du|sie|du) (?:mit\\p{L}*|auszeichnet)|(?:sie bringen|du bringst) mit|wir erwarten|das zeichnet (?:sie|dich) aus",
      "(?:votre |ton |le )?profil(?: recherché| souhaité)?|compétences(?: \\p{L}+)?|prérequis|exigences|requisitos(?: \\p{L}+)?|(?:tu )?perfil(?: \\p{L}+)?|(?:qué|lo que) buscamos|se (?:requiere|valorará)|(?:functie-?)?eisen|(?:wat )?wij vragen|wat vragen (?:wij|we).*|wat (?:breng|neem) (?:je|jij) mee|wie ben (?:je|jij)|(?:jouw )?profiel|dit ben jij|requisiti",
    ),
  ],
  [
    "duties",
    oneOf(
      `(?:examples of |summary of )?${DONE}(?:${AND}${DONE}){0,2}(?: of the \\w+| (?:will )?include)?`,
      `(?:what|(?:the )?(?:work|things|stuff)) ${YOU_WILL} (?:actually )?(?:do|be doing|work on|be working on|own|achieve|get up to)(?: .{1,25})?|what will you (?:do|be doing)`,
      "(?:the )?impact you(?:'ll| will) (?:have|make)|the job|the work|(?:in this (?:role|job),? )?you(?:'ll| will)(?: be)?|(?:a |your )?(?:typical (?:day|week|shift)|day[- ]to[- ]day|day in the life)|your (?:day|impact|mission|role)|how you(?:'ll| will) .*|what the (?:job|role) involves",
      "(?:ihre |deine )?aufgaben\\p{L}*|das erwartet (?:sie|dich)|(?:vos |tes |les )?missions(?: principales)?|(?:vos )?responsabilités|(?:tus )?(?:funciones|responsabilidades|tareas)(?: principales)?|qué harás|wat ga (?:je|jij) doen|(?:jouw |je )?(?:taken|werkzaamheden)|dit ga je doen",
    ),
  ],
  [
    "overview",
    oneOf(
      "(?:about )?(?:the|this) (?:role|position|opportunity|post|vacancy)|about (?:the|this) job|(?:full )?(?:job|role|position) (?:description|summary|overview|purpose)|description|summary|overview|purpose(?: of .*)?|introduction|definition|positions? available",
      "stellenbeschreibung|descripti(?:on|f) du poste|le poste|descripción(?: del? \\p{L}+(?: \\p{L}+)?)?|functieomschrijving|de functie",
    ),
  ],
  [
    "about",
    oneOf(
      "about(?! (?:the )?(?:process|benefits|interview|application|salary))(?: [^.:]{1,60})?|who (?:we are|are we)|life at .{1,40}|(?:our|the|meet the) (?:company|team|story|mission|school|organi[sz]ation|client|culture|values)|company (?:description|overview|profile|information)|what we do",
      "über uns|wer wir sind|qui sommes-nous|à propos.*|l'entreprise|sobre nosotros|quiénes somos|over ons|wie zijn wij",
    ),
  ],
  [
    "terms",
    oneOf(
      `${QUALITY}(?:annual |base |employee |company )?(?:benefits|perks|compensation|salary|pay|package|rewards?|offer|schedule|hours|location|conditions|environment|demands)(?: range| details| transparency)?(?:${AND}\\w+){0,2}(?: include)?`,
      `what(?:'s| is) (?:in it for you|on offer|next)|what (?:we|${YOU_WILL})(?: can)? (?:offer|get|provide|give|receive).*|we (?:offer|provide)|in return.*|why (?:join|work|you|us|choose).*|why \\S+(?: \\S+){0,2}|what (?:you need )?to do (?:now|next)|the good stuff|(?:how|where|ready) to apply|to apply|interested`,
      "(?:qualifications?|application) review|(?:background|pre-employment) (?:checks?|screening)|supplemental (?:information|questions)|required documents|how you will be evaluated",
      "how we (?:interview|hire)|(?:our |the )?(?:application|selection|interview|hiring|recruitment) (?:process|procedure|deadline|instructions|questions?)|next steps|(?:process |please )?notes?|notice|equal .{0,20}opportunit.*|eeo.*|diversity.*|safeguarding|(?:additional|further|other|general) information|contact(?: us| details)?|job details|disclaimer|meet the hiring team",
      "(?:was )?wir (?:\\p{L}+ )?bieten.*|(?:das )?bieten wir.*|unser angebot|(?:ihre |deine )?vorteile|kontakt|bewerbung|(?:nos |les |vos )?avantages|(?:ce que )?nous (?:vous )?(?:offrons|proposons)|rémunération|(?:qué )?(?:te )?ofrecemos|se ofrece|beneficios|(?:wat )?wij bieden|wat bieden (?:wij|we).*|arbeidsvoorwaarden|solliciteren|interesse",
    ),
  ],
];

const MAX_HEADING_LENGTH = 80;

/** What the text announces, if it is a heading that posts use. */
export function topicOf(text: string): Topic | null {
  if (text.length > MAX_HEADING_LENGTH) return null;
  const plain = straighten(text)
    .replace(/\([^()]*\)/g, "")
    .replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "");
  return HEADINGS.find(([, pattern]) => pattern.test(plain))?.[0] ?? null;
}
