import { curveStepAfter, line } from 'd3-shape';
import type { Point } from '../preload/contract';

type Scale = (value: number) => number;

/** The SVG path of a figure that holds each value until the next. */
export function stepPath(points: Point[], x: Scale, y: Scale): string {
  return (
    line<Point>(
      ([at]) => x(at),
      ([, value]) => y(value),
    ).curve(curveStepAfter)(points) ?? ''
  );
}
