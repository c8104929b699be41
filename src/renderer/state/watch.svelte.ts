import { view } from './view.svelte';

/** A view from main, fetched again whenever the campaign changes or anything that `load` reads does. */
export function watch<T>(load: () => Promise<T> | undefined): { readonly value: T | undefined } {
  let value: T | undefined = $state.raw();
  $effect(() => {
    let isStale = false;
    void view.revision;
    void load()?.then((loaded) => isStale || (value = loaded));
    return () => (isStale = true);
  });
  return {
    get value() {
      return value;
    },
  };
}
