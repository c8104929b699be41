import { mount } from 'svelte';
import { runAppCommand } from './app-commands';
import App from './App.svelte';
import { loadFonts } from './fonts';
import { loadPicker } from './forms/pick-verb';
import { bar, view } from './state';
import './styles/theme.css';
import './styles/controls.css';

function showLaunchFailure(error: unknown): void {
  const message = `The console could not start. ${String(error)} Your campaign is untouched: choose View → Reload.`;
  document.body.append(
    Object.assign(document.createElement('p'), { role: 'alert', className: 'empty', textContent: message }),
  );
}

bar.onAppCommand = runAppCommand;
// With a top-level await, the bundler would split what the picker shares into more files for launch to fetch.
void Promise.all([view.connect(), loadFonts()]).then(() => {
  mount(App, { target: document.body });
  // Ready before it is wanted, so that letters typed straight after its shortcut reach it.
  requestIdleCallback(loadPicker);
}, showLaunchFailure);
