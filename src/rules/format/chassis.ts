/** A word that begins a variant: a designation with a digit or a lone letter, `Prime`, or anything in brackets or quotes. */
const VARIANT = /\d|^[A-Z](-.*)?$|^[A-Z]{2,}-|^Prime$|^[("'“‘[]/u;

/** A card has only a name, so its chassis is taken to be the words before the variant: `Tin Heron` of `Tin Heron TH-1`. */
export function chassisOf(name: string): string {
  const words = name.split(' ');
  const variant = words.findIndex((word, at) => at > 0 && VARIANT.test(word));
  return variant < 0 ? name : words.slice(0, variant).join(' ');
}
