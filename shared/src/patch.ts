/** What turns one JSON value into another: a new value, or patches to some of its fields or items. */
export type Patch = { to: unknown } | Patches;
export type Patches = [key: string | number, patch: Patch][];

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function addPatch(patches: Patches, key: string | number, before: unknown, after: unknown): void {
  if (before === after) return;
  const patch = patchBetween(before, after);
  if (!Array.isArray(patch) || patch.length > 0) patches.push([key, patch]);
}

function patchOfItems(before: unknown[], after: unknown[]): Patch {
  if (after.length < before.length) return { to: after };
  const patches: Patches = [];
  for (let index = 0; index < after.length; index++)
    addPatch(patches, index, before[index], after[index] ?? null);
  return patches;
}

function patchOfFields(before: Fields, after: Fields): Patch {
  const keys = Object.keys(before);
  const patches: Patches = [];
  let index = 0;
  for (const key in after) {
    if (key !== keys[index++]) return { to: after };
    addPatch(patches, key, before[key], after[key]);
  }
  if (index < keys.length) return { to: after };
  return patches;
}

/** Does not look into what the two share, so neither may ever have been changed in place. */
export function patchBetween(before: unknown, after: unknown): Patch {
  if (Array.isArray(before) && Array.isArray(after)) return patchOfItems(before, after);
  return isFields(before) && isFields(after) ? patchOfFields(before, after) : { to: after };
}

export function patched(before: unknown, patch: Patch): unknown {
  if (!Array.isArray(patch)) return patch.to;
  const changed = Object.fromEntries(
    patch.map(([key, inner]) => [key, patched((before as Fields | undefined)?.[key], inner)]),
  );
  return Array.isArray(before)
    ? Object.assign([...(before as unknown[])], changed)
    : { ...(before as Fields), ...changed };
}
