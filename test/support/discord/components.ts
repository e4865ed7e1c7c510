/** From Discord's documentation. */
export const TYPE = {
  row: 1,
  button: 2,
  select: 3,
  input: 4,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  label: 18,
  upload: 19,
};

/** Any component of a message or a modal, with the fields of every type. */
export interface Component {
  type: number;
  components?: Component[];
  accessory?: Component;
  component?: Component;
  content?: string;
  custom_id?: string;
  label?: string;
  description?: string;
  style?: number;
  placeholder?: string;
  options?: { label: string; value: string; description?: string; default?: boolean }[];
  min_values?: number;
  max_values?: number;
  required?: boolean;
  value?: string;
  max_length?: number;
  accent_color?: number;
  media?: { url: string };
  file?: { url: string };
  items?: { media: { url: string }; description?: string }[];
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

/** Components and all that they hold, in reading order. */
export function within(components: Component[] = []): Component[] {
  return components.flatMap((part) => [
    part,
    ...within([part.components ?? [], part.accessory ?? [], part.component ?? []].flat()),
  ]);
}
