<script lang="ts">
  let { damage = [] }: { damage?: string[] } = $props();
</script>

{#each damage as sentence, index (index)}<p class="bad">{sentence}</p>{/each}
