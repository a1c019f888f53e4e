export function firstSentence(text: string): string {
  return text.match(/^.*?\.(?= [A-Z])/)?.[0] ?? text;
}
