/** The phone's own die, for "Roll for me". */
export function rollDie(): number {
  return 1 + Math.floor(Math.random() * 6);
}
