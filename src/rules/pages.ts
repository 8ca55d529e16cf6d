/** The rulebook's pages for the subjects that several tables share. */
export const PAGES = {
  movement: '32–38',
  attacks: '40–48',
  damage: '49–51',
  heat: '52–53',
  networks: '80–82',
  transports: '38–39',
  munitions: '143–150',
  fire: '63–64, 72–74, 166–168, 173',
} as const;

/** `p. 77`, `pp. 80–82`, or `Companion p. 89` for pages that begin with the name of another book. */
export function pagesText(pages: string): string {
  return pages.replace(/\d.*/, (numbers) => `${/\D/.test(numbers) ? 'pp.' : 'p.'} ${numbers}`);
}
