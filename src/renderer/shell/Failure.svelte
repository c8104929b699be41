<script lang="ts">
  let { what, cause, onretry }: { what: string; cause: string; onretry: () => unknown } = $props();
</script>

<div role="alert" class="row">
  <p class="grow"><b>{what} could not be shown.</b> {cause}</p>
  <button type="button" onclick={() => onretry()}>Try again</button>
</div>

<style>
  div {
    padding: 8px 12px;
    border: 1px solid var(--bad);
    border-radius: 5px;
    background: var(--bad-wash);
    overflow-wrap: anywhere;
  }
  p {
    flex-basis: 180px;
  }
</style>
