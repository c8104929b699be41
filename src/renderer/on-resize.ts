import type { Attachment } from 'svelte/attachments';

/** Runs a frame after the element's size changes, since moving anything from inside an observer is an error. */
export const onResize =
  (measure: (element: HTMLElement) => void): Attachment<HTMLElement> =>
  (element) => {
    let frame = 0;
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(() => measure(element))));
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  };
