import { view } from './index';
import { Watched } from './watched.svelte';

/** A view from main, fetched again whenever the campaign changes or anything that `load` reads does. Show it with `Loaded`. */
export function watch<T>(load: () => Promise<T> | undefined): Watched<T> {
  const watched = new Watched(load);
  $effect(() => {
    void view.revision;
    void watched.refresh();
  });
  return watched;
}
