/** What the rules forbid, as far as that shows without any reasoning. */

import { bit, digitsOf, maskOf, range } from "../core/digits.js";

/** @import { Layout } from "../core/types.js" */

/** For each cell, those that cannot repeat its digit. @param {Layout} layout */
export function peersOf({ size, groups }) {
  const peers = range(size * size).map(() => /** @type {Set<number>} */ (new Set()));
  for (const group of groups) {
    for (const cell of group) for (const other of group) if (other !== cell) peers[cell].add(other);
  }
  return peers;
}

/** The cells whose digits break a rule. @param {Layout} layout @param {number[]} digits */
export function conflictsIn({ groups, pairs, sums, allowed, candidates }, digits) {
  const isFull = (/** @type {number[]} */ cells) => cells.every((cell) => digits[cell]);
  const limits = [...allowed, ...(candidates ?? []).entries()];
  return new Set([
    ...groups.flatMap((group) =>
      group.filter((a) => digits[a] && group.some((b) => a !== b && digits[a] === digits[b])),
    ),
    ...pairs.flatMap(([a, b, table]) =>
      isFull([a, b]) && !(table[digits[a] - 1] & bit(digits[b])) ? [a, b] : [],
    ),
    ...sums.flatMap(([cells, weights, total]) => {
      const sum = cells.reduce((part, cell, at) => part + digits[cell] * weights[at], 0);
      return isFull(cells) && sum !== total ? cells : [];
    }),
    ...limits.flatMap(([cell, mask]) =>
      digits[cell] && !(mask & bit(digits[cell])) ? [cell] : [],
    ),
  ]);
}

/** For each cell, the digits that no placed digit and no sum plainly rules out. @param {Layout} layout @param {number[]} digits */
export function candidatesIn({ size, groups, pairs, sums, allowed, candidates }, digits) {
  const masks = digits.map((_, cell) => candidates?.[cell] ?? (1 << size) - 1);
  for (const [cell, mask] of allowed) masks[cell] &= mask;
  for (const group of groups) {
    const taken = group.reduce((mask, cell) => mask | bit(digits[cell]), 0);
    for (const cell of group) masks[cell] &= ~taken;
  }
  for (const [a, b, table] of pairs) {
    if (digits[a]) masks[b] &= table[digits[a] - 1];
    if (digits[b])
      masks[a] &= table.reduce(
        (mask, row, at) => (row & bit(digits[b]) ? mask | (1 << at) : mask),
        0,
      );
  }
  for (const [cells, weights, total] of sums) {
    const terms = cells.map((cell, at) =>
      (digits[cell] ? [digits[cell]] : [1, size]).map((digit) => digit * weights[at]),
    );
    const [least, most] = [Math.min, Math.max].map((pick) => terms.map((term) => pick(...term)));
    for (const [at, cell] of cells.entries()) {
      const [low, high] = [least, most].map(
        (parts) => parts.reduce((sum, part) => sum + part) - parts[at],
      );
      const rests = (/** @type {number} */ digit) => total - digit * weights[at];
      masks[cell] = maskOf(
        digitsOf(masks[cell]).filter((digit) => rests(digit) >= low && rests(digit) <= high),
      );
    }
  }
  return masks;
}
