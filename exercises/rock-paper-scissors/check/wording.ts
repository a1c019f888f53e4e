// Reads picks and results from a program's own words. What could mean two things means nothing.
import { theOnly } from "../../../checker/kit.ts";
import { fileName } from "../../../runtime/common/assets.ts";
import { type Pick, PICKS, type Winner } from "../rules.ts";

const PICK_WORDS: Record<Pick, RegExp> = {
  Rock: /rock|stone|✊|👊|🪨/iu,
  Paper: /paper|✋|🖐|📄|📃/iu,
  Scissors: /sc?is+[oe]?r|scizz|✌|✂/iu,
};
const ANY_PICK = new RegExp(
  PICKS.map((pick) => `(?:${PICK_WORDS[pick].source})\\w*`).join("|"),
  "giu",
);
const COMPUTER = "computer|comp|cpu|pc|ai|bot|robot|machine|opponent|enemy";
const PLAYER = "you|your|player|user|human";
const CHOSE =
  "s|has|had|is|was|cho\\w+|pick\\w*|play\\w*|select\\w*|thr[eo]w\\w*|move|hand|went|with|got";
const COMPUTERS_PICK = new RegExp(
  `\\b(?:${COMPUTER})(?:[^\\w\\n.!,]+(?:${CHOSE}))*[^\\w.!,]+(\\w+)`,
  "gi",
);
const SIDE = new RegExp(`\\b(?:(${COMPUTER})|${PLAYER})s?\\b`, "gi");
const NUMBERED_PLAYER =
  /\bp(?:layer)? ?(?:(1|one)|2|two)(?=:|['’]s| (wins|won|los|cho|pick|score))/gi;
const WINS = /\b(wins?|won|winner|victory|victorious|victories)\b/i;
const LOSES = /\b(loses?|looses?|lost|loser|loss|losses|defeat|defeats)\b/i;
const DRAWS = /\b(draws?|drawn|drew|ties?|tied|stalemate)\b/i;
const DOUBT =
  /\b(no|not|never|nobody|neither|if|to|by|against|over|beats?|beaten|first|next|will|i|me|my)\b|n['’]t|\?/i;
const HEADING = new RegExp(
  `^(the )?(${COMPUTER}|${PLAYER})(['’]s)?( (pick|choice|chose|move|hand))?:?$`,
  "i",
);
const ANYONE = new RegExp(`\\b(?:(${COMPUTER}|i|me|my)|${PLAYER})\\b`, "i");
const NOBODY = /\b(nobody|no ?one|neither|none|no winner|same|win or lose)\b/i;
const BEATS = /\b(beat(s|en)?|defeat(s|ed)|crushe[sd])\b/i;
const TURNED = /\b(no|not|by)\b|n['’]t/i;

export function picksIn(text: string): Pick[] {
  return PICKS.filter((pick) => PICK_WORDS[pick].test(text));
}

export function onlyPickIn(text: string): Pick | undefined {
  return theOnly(picksIn(text));
}

/** A folder is often named for the whole game. */
export function pickInFile(path: string): Pick | undefined {
  return onlyPickIn(fileName(path));
}

/** A bare value, such as "3" or "Rock", is read together with the label before it. */
export function isBare(text: string): boolean {
  return /^\W*\w+\W*$/.test(text);
}

export function withoutPicks(text: string): string {
  return text.replace(ANY_PICK, "");
}

/** From words such as "The computer chose rock". */
export function computersPickIn(text: string): Pick | undefined {
  const words = [...text.matchAll(COMPUTERS_PICK)].map(([, word]) => word);
  return onlyPickIn(words.join(" "));
}

/** Numbers that only name something would be taken for tallies. */
export function withoutOrdinals(text: string): string {
  return text.replace(/\bround #?\d+/gi, "round")
    .replace(NUMBERED_PLAYER, (_, first) => first ? "player" : "computer");
}

export function clausesOf(text: string): string[] {
  return text.split(/(?<=[\n.!?,;|])|\s{2,}|\s[-–—]\s/)
    .filter((clause) => /\p{L}/u.test(clause));
}

/** Who a clause such as "You lose", "Winner: computer" or "Computer wins:" is good for. */
export function winnerIn(clause: string): Winner | undefined {
  if (DOUBT.test(clause)) return undefined;
  const [wins, loses] = [WINS.test(clause), LOSES.test(clause)];
  if (DRAWS.test(clause)) return loses ? undefined : "draw";
  const sides = new Set(sidesIn(clause));
  if (wins === loses || sides.size > 1) return undefined;
  // "Rock wins" may be either side's, but a bare "Win!" is said to the player.
  if (sides.size === 0 && (!isBare(clause) || /winner|:/i.test(clause))) return;
  return wins !== sides.has("computer") ? "player" : "computer";
}

/** The likely winner of a clause that `winnerIn` doubts, such as "You beat me". It is never grounds for a fault. */
export function guessWinnerIn(clause: string): Winner | undefined {
  if (NOBODY.test(clause) || DRAWS.test(clause)) return "draw";
  const side = ANYONE.exec(clause);
  const beats = BEATS.exec(clause);
  const verb = beats ?? WINS.exec(clause) ?? LOSES.exec(clause);
  if (!side || !verb) return undefined;
  // Each of these hands the win to the other side.
  const turns = [
    side[1],
    beats ? side.index > beats.index : LOSES.test(verb[0]),
    TURNED.test(clause),
  ];
  return turns.filter(Boolean).length % 2 ? "computer" : "player";
}

/** The side that a plain heading, such as "Computer" or "Your pick:", names. */
export function sideHeaded(text: string): Winner | undefined {
  return HEADING.test(text.trim()) ? sidesIn(text)[0] : undefined;
}

/** Whose wins a tally with this caption counts. Bare "Wins" and "Losses" are the player's. */
export function tallyNamed(caption: string): Winner | undefined {
  if (/%|rate|ratio|streak|row|best|high|total|cho[io]|pick/i.test(caption)) {
    return;
  }
  const [sides, wins] = [sidesIn(caption), WINS.test(caption)];
  if (DRAWS.test(caption)) return wins ? undefined : "draw";
  if (!LOSES.test(caption)) {
    return !sides[0] && wins ? "player" : theOnly(sides);
  }
  return sides.includes("computer") ? undefined : "computer";
}

function sidesIn(text: string): Winner[] {
  return [...text.matchAll(SIDE)].map(([, it]) => it ? "computer" : "player");
}
