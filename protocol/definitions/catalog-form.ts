import type { Definition, DynamicName } from './types';

export type CatalogForm = Omit<Definition, 'name' | 'dynamicName'> & {
  readonly name: string | DynamicName;
};

/**
 * A definition as catalogs serve it. There, a dynamic name is the value of `name`, not a field of
 * its own.
 */
export function toCatalogForm({ name, dynamicName, ...rest }: Definition): CatalogForm {
  return { name: dynamicName ?? name, ...rest };
}
