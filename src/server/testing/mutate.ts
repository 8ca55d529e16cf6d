/** Seeded damage to good input, which gets much further into a reader than noise does. */

const ODD_VALUES = [
  null,
  true,
  false,
  0,
  1,
  -1,
  0.5,
  99,
  1000,
  2 ** 53 - 1,
  1e308,
  '',
  '__proto__',
  'constructor',
  'x9',
  '\0',
  '\ud83d',
  [],
  {},
  [[]],
  [null],
];

function placesIn(holder, places = []) {
  for (const [key, value] of Object.entries(holder)) {
    places.push({ holder, key, value });
    if (typeof value === 'object' && value !== null) placesIn(value, places);
  }
  return places;
}

/** A copy with one to three changes. Most put in a value that is good somewhere else, so the shape still passes. */
export function mutateJson(original, { pick, between }) {
  const copy = JSON.parse(JSON.stringify(original));
  for (let changes = pick([1, 1, 2, 3]); changes > 0; changes--) {
    const places = placesIn(copy);
    if (places.length === 0) break;
    const { holder, key, value } = pick(places);
    const inList = Array.isArray(holder);
    const alike = places.filter((other) =>
      inList ? Array.isArray(other.holder) && typeof other.value === typeof value : other.key === key,
    );
    const borrowed = () => structuredClone(pick(alike).value);
    const put = (replacement) => Object.assign(holder, { [key]: replacement });
    pick([
      () => put(borrowed()),
      () => put(borrowed()),
      () => put(structuredClone(pick(ODD_VALUES))),
      () => put(typeof value === 'number' ? value + between(-3, 3) : !value),
      () => (inList ? holder.splice(key, 1) : delete holder[key]),
      () => (inList ? holder.splice(key, 0, borrowed()) : put(structuredClone(pick(places).value))),
    ])();
  }
  return copy;
}

/** A copy that is cut short, or has a few bytes changed, dropped or repeated. */
export function mutateBytes(original: Uint8Array, { pick, between }) {
  const bytes = [...original];
  for (let changes = between(1, 4); changes > 0; changes--) {
    const at = between(0, bytes.length);
    pick([
      () => bytes.splice(at, 1, between(0, 255)),
      () => bytes.splice(at, 1, pick([...Buffer.from('"\',;\t\n\r{}[]<>/&09-*')])),
      () => bytes.splice(at, between(1, 20)),
      () => bytes.splice(at, 0, ...bytes.slice(at, at + between(1, 40))),
      () => bytes.splice(at, pick([1, Infinity])),
    ])();
  }
  return Buffer.from(bytes);
}
