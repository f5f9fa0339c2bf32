export const sumOf = <Item>(items: readonly Item[], amount: (item: Item, index: number) => number): number =>
  items.reduce((sum, item, index) => sum + amount(item, index), 0);

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** FNV-1a. */
export function hashOf(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 0;
}
