/** A whole maze as text to paste: its `.maze` file, deflated, in base 64. Line breaks and spaces in it do no harm. */
export const MAZE_IN_MESSAGE = /\bMAZE\[([\sA-Za-z\d+/=>]*)(\]?)/;
