/** Such as `1,024 MB` or `0.3 MB`; a small size is in kB. */
export function megabytes(bytes: number): string {
  if (bytes < 2 ** 16) return `${Math.ceil(bytes / 1024)} kB`;
  return `${(bytes / 2 ** 20).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}
