/** One of seedrandom's generators. Importing the package itself would bundle all seven. */
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): { int32(): number };
}
