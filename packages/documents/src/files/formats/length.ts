const POINTS: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12, rem: 12 };

/** A length as CSS and OpenDocument write it, in points. `em` is the type size that relative lengths count from. */
export function toPoints(length: string | undefined, em: number): number | undefined {
  const [, number, unit = ""] = /^(-?[\d.]{1,20})([a-z]{2,3}|%)?$/.exec(length ?? "") ?? [];
  const scale = { ...POINTS, em, "%": em / 100, "": POINTS.px }[unit];
  const points = Number(number) * (scale ?? Number.NaN);
  return Number.isFinite(points) ? points : undefined;
}
