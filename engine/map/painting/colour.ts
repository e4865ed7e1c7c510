export type Lab = readonly [number, number, number];

export function rgbOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function colourOf(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

const LINEAR = Float64Array.from({ length: 256 }, (_, level) =>
  level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

/** Björn Ottosson's Oklab, in which distance is close to how different two colours look. */
export function labOf(rgb: number): Lab {
  const r = LINEAR[rgb >> 16] as number;
  const g = LINEAR[(rgb >> 8) & 255] as number;
  const b = LINEAR[rgb & 255] as number;
  const l = Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const m = Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const s = Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return [
    0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s,
    1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s,
    0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s,
  ];
}

/** Hue counts for more than lightness, since a shaded forest is still a forest. */
export function colourGap(a: Lab, b: Lab): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + 3 * ((a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2));
}

/** Oklab with faint hues brought out and lightness played down: to whoever reads a map, pale green and navy are green and blue. */
export function tintOf(rgb: number): Lab {
  const [lightness, a, b] = labOf(rgb);
  const gain = Math.sqrt(0.12 / Math.max(0.02, Math.hypot(a, b)));
  return [0.65 * lightness, gain * a, gain * b];
}

/** A search for the index of the nearest of some colours; -1 if there are none. */
export function nearestOf(colours: readonly number[], spaceOf = labOf): (rgb: number) => number {
  const labs = colours.map(spaceOf);
  return (rgb) => {
    const lab = spaceOf(rgb);
    let nearest = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < labs.length; index++) {
      const gap = colourGap(lab, labs[index] as Lab);
      if (gap >= least) continue;
      nearest = index;
      least = gap;
    }
    return nearest;
  };
}
