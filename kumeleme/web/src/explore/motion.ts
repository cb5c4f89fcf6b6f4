const DURATION_MS = 450;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Plays one movement at a time: `draw` gets a share that rises to 1, at once if motion is unwanted. */
export function player(): (draw: (share: number) => void, moving?: boolean) => void {
  let frame = 0;
  return (draw, moving = true) => {
    cancelAnimationFrame(frame);
    if (!moving || isStill()) return draw(1);
    const began = performance.now();
    const next = () => {
      const time = Math.min(1, (performance.now() - began) / DURATION_MS);
      draw(time * time * (3 - 2 * time));
      if (time < 1) frame = requestAnimationFrame(next);
    };
    next();
  };
}
