/** Digits, sets of digits, and cells, and how documents spell them. */

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export const bit = (digit) => (digit ? 1 << (digit - 1) : 0);

/** @param {number} count @returns {number[]} */
export const range = (count) => [...Array(count).keys()];

/** @param {number} mask */
export const digitsOf = (mask) =>
  range(32 - Math.clz32(mask)).flatMap((at) => (mask & (1 << at) ? [at + 1] : []));

/** @param {number[]} digits */
export const maskOf = (digits) => digits.reduce((mask, digit) => mask | bit(digit), 0);

/** @param {number[]} digits @param {string} symbols */
export const lineOf = (digits, symbols) =>
  digits.map((digit) => [...symbols][digit - 1] ?? ".").join("");

/** @param {string} line @param {string} symbols */
export const gridOf = (line, symbols) =>
  [...line].map((symbol) => [...symbols].indexOf(symbol) + 1);

/** @param {number[]} masks @param {string} symbols */
export const marksOf = (masks, symbols) =>
  masks.map((mask) => lineOf(digitsOf(mask), symbols) || ".").join(" ");

/** @param {number[]} place A row and a column, from 1. @param {number} size */
export const cellAt = ([row, column], size) => (row - 1) * size + column - 1;

/** @param {number[][]} places @param {number} size */
export const cellsAt = (places, size) => places.map((place) => cellAt(place, size));

/** @param {number} cell @param {number} size */
export const cellName = (cell, size) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
