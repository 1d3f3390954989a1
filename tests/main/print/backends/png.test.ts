import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { loadRasteriser } from '#main/pictures/png/rasteriser';
import { answerOf } from '#main/print/answers';
import { loadKit } from '#main/print/pages/typeface';
import { make, written } from '#tests/main/formats/export/samples';
import { rasterise } from '#tests/support/rasterise';

const hazards = { monsters: 40, traps: 40, weakWallPercent: 10 };

test.each([
  { weave: 60, width: 18, height: 18, hazards },
  { grid: 'polar', width: 17, height: 17 },
  { grid: 'hex', floors: 4, width: 9, height: 9 },
])(
  'a PNG that is rendered in bands shows no seam: %o',
  async (recipe) => {
    await loadRasteriser();
    const maze = make(recipe);
    const options = { printAs: 'maze', solution: answerOf(maze, 'maze'), cellSize: 100 };
    const banded = decode(written('png', maze, options), { checkCrc: true });
    const whole = decode(rasterise(String(written('svg', maze, options)), [loadKit().bold]));
    expect(whole.width * whole.height, 'more than one band').toBeGreaterThan(2_500_000);
    expect([banded.width, banded.height]).toEqual([whole.width, whole.height]);
    // The renderer smooths a curve a little differently once it is cut off.
    expect(banded.data.filter((sample, at) => Math.abs(sample - whole.data[at]) > 128)).toHaveLength(0);
  },
  60_000,
);
