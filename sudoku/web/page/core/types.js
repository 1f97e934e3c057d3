/**
 * The shapes that the modules share. A cell is an index from 0 along the rows, and a mask is a set
 * of digits with 1 at bit 0.
 *
 * @typedef {string | Record<string, any>} RuleEntry One item of a document's `rules`.
 *
 * @typedef {object} PuzzleDocument
 * @property {number} [version]
 * @property {number} size
 * @property {string} puzzle
 * @property {string} [title]
 * @property {string} [symbols]
 * @property {string} [box]
 * @property {string[]} [regions]
 * @property {RuleEntry[]} [rules]
 * @property {string} [candidates]
 * @property {string} [entries]
 * @property {string} [marks]
 * @property {number[][]} [doubtful]
 *
 * @typedef {{grid: string, dots: string, margin: number, caged: number[]}} Layers
 *
 * @typedef {object} Layout The reply of the route `board`.
 * @property {PuzzleDocument} document
 * @property {number} size
 * @property {string} symbols
 * @property {number[]} givens
 * @property {number[] | null} candidates
 * @property {number[]} entries
 * @property {number[]} marks
 * @property {string[]} variants
 * @property {string[]} wording
 * @property {Layers} layers
 * @property {number[][]} groups
 * @property {[number, number][]} allowed
 * @property {[number, number, number[]][]} pairs
 * @property {[number[], number[], number][]} sums
 *
 * @typedef {object} Step Rows and columns count from 1.
 * @property {string} text
 * @property {string} [technique]
 * @property {string} [notation]
 * @property {number} [rating]
 * @property {number[][]} [cells]
 * @property {number[][]} [placements]
 * @property {number[][]} [eliminations]
 * @property {{cells: number[][]}} [evidence]
 *
 * @typedef {{technique: string, title: string, family: string, summary: string, background: string}} Lesson
 *
 * @typedef {{heading: string, text: string, layers: Layers, key: {sign: string, meaning: string}[]}} Slide
 *
 * @typedef {object} Explanation
 * @property {string} status
 * @property {number[][]} mistakes
 * @property {Step[]} steps
 * @property {Slide[]} slides
 * @property {string} closing
 *
 * @typedef {(root: HTMLElement, query: URLSearchParams, signal: AbortSignal) => Promise<void>} Screen
 *   Fills `root`. The signal is aborted when the user leaves.
 */

export {};
