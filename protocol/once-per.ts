/** Gives each owner a value of its own, made on first use and let go with the owner. */
export function oncePer<Owner extends object, Value extends object | string>(
  create: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    const value = values.get(owner) ?? create(owner);
    values.set(owner, value);
    return value;
  };
}
