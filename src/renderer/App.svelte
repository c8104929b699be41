<script lang="ts">
  import { choose } from './app-commands';
  import ArchiveScreen from './archive/ArchiveScreen.svelte';
  import { ask, on } from './bridge';
  import CharactersScreen from './characters/CharactersScreen.svelte';
  import Console from './console/Console.svelte';
  import { onDrop, onPaste } from './import/sources';
  import { holdWhileBlank, onClick, onKey } from './keys';
  import Paper from './paper/Paper.svelte';
  import { paper } from './paper/paper.svelte';
  import RulesScreen from './rules/RulesScreen.svelte';
  import Alerts from './shell/Alerts.svelte';
  import Dialogs from './shell/Dialogs.svelte';
  import TopBar from './shell/TopBar.svelte';
  import { ui } from './state/ui.svelte';
  import { sendUnsent } from './state/unsent.svelte';
  import { view } from './state/view.svelte';
  import SidePanel from './table/SidePanel.svelte';
  import TableScreen from './table/TableScreen.svelte';
  import TimelineScreen from './timeline/TimelineScreen.svelte';
  import Welcome from './welcome/Welcome.svelte';

  const screens = {
    table: TableScreen,
    characters: CharactersScreen,
    timeline: TimelineScreen,
    archive: ArchiveScreen,
    rules: RulesScreen,
  };
  const Screen = $derived(screens[ui.screen]);

  on('menu', choose);
  on('leaving', () => {
    sendUnsent();
    void ask('readyToLeave');
  });

  function showFault(error: unknown): void {
    console.error(error);
    ui.notice = {
      message: `Something went wrong inside the console. ${String(error)}`,
      isFailure: true,
    };
  }

  $effect(() => {
    document.title =
      paper.report?.title ?? (view.shell?.isOpen ? `${view.frame?.campaign} · Second Sight` : 'Second Sight');
  });
  $effect(() => {
    void view.opening;
    ui.screen = 'table';
    ui.sheet = ui.scene = undefined;
  });
</script>

<svelte:window
  onkeydowncapture={holdWhileBlank}
  onclickcapture={holdWhileBlank}
  onkeydown={onKey}
  onpaste={onPaste}
  ondrop={onDrop}
  ondragover={(event) => event.preventDefault()}
  onclick={onClick}
  onerror={(event) => showFault((event as ErrorEvent).message)}
  onunhandledrejection={({ reason }) => showFault(reason)}
/>

{#if ui.isBlank}<p class="cover muted">F9 or a click brings the screen back.</p>{/if}

<div class={['app', { blank: ui.isBlank }]}>
  {#if view.shell?.isOpen}
    <TopBar />
    <Alerts />
    {#key view.opening}
      <div class="screen">
        <main>
          <Screen />
          <Console />
        </main>
        {#if ui.screen === 'table'}<SidePanel />{/if}
      </div>
    {/key}
  {:else}
    <Alerts />
    <Welcome />
  {/if}
  <Dialogs />
</div>

{#if paper.report}
  <div class="printed"><Paper report={paper.report} /></div>
{/if}

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
    overflow: hidden;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .blank,
  .blank :global(dialog) {
    opacity: 0;
  }
  .cover {
    position: fixed;
    inset: 50% 0 auto;
    text-align: center;
  }
  .printed {
    display: none;
  }

  @media print {
    .app {
      display: none;
    }
    .printed {
      display: block;
    }
  }
</style>
