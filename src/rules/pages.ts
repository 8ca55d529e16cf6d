/** The rulebook's pages for the subjects that several tables share. */
export const PAGES = {
  movement: '32–38',
  attacks: '40–48',
  damage: '49–51',
  heat: '52–53',
  fire: '63–64, 72–74, 166–168, 173',
} as const;
