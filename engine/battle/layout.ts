const specimens: object[] = [];

/**
 * Shows V8 a class's final layout before any rule is compiled. Otherwise it throws away the compiled rules, and rebuilds
 * every instance, each time that a field first changes or first holds a fraction. The specimen is kept, since a layout
 * with no instance left is forgotten. Only speed depends on this.
 */
export function settleLayout<T extends object>(specimen: T, fractional: readonly (keyof T)[]): void {
  const fields = specimen as Record<keyof T, unknown>;
  for (const key of Object.keys(specimen) as (keyof T)[])
    fields[key] = fractional.includes(key) ? 0.5 : typeof fields[key] === "number" ? 2 ** 20 : {};
  specimens.push(specimen);
}
