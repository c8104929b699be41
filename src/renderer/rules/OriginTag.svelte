<script lang="ts" module>
  export const ORIGINS = {
    text: 'Printed in the source',
    ruling: 'Our reading, where the source is unclear',
    house: 'Our default, where the source is silent',
    yours: 'Changed for this campaign',
  };
</script>

<script lang="ts">
  let { origin }: { origin: keyof typeof ORIGINS } = $props();
</script>

<span class={origin} title={ORIGINS[origin]}>{origin}</span>

<style>
  span {
    padding: 0 5px;
    border: 1px solid;
    border-radius: 8px;
    color: var(--muted);
    font-size: 10px;
    font-weight: 400;
    white-space: nowrap;
  }
  .ruling {
    color: var(--psi);
  }
  .house {
    color: var(--friend);
  }
  .yours {
    color: var(--accent);
  }
</style>
