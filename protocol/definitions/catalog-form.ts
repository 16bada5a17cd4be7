import type { Definition, DynamicName } from './types';

export type CatalogForm = Omit<Definition, 'name' | 'dynamicName'> & {
  readonly name: string | DynamicName;
};

/** The JSON that catalogs serve, where a dynamic name stands in `name` itself. */
export function toCatalogForm({ name, dynamicName, ...rest }: Definition): CatalogForm {
  return { name: dynamicName ?? name, ...rest };
}
