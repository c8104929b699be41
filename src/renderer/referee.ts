import { mount } from 'svelte';
import { runAppCommand } from './app-commands';
import App from './App.svelte';
import { loadFonts } from './fonts';
import { loadPicker } from './forms/pick-verb';
import { bar, view } from './state';
import './styles/theme.css';
import './styles/controls.css';

bar.onAppCommand = runAppCommand;
// With a top-level await, the bundler would split what the picker shares into more files for launch to fetch.
void Promise.all([view.connect(), loadFonts()]).then(() => {
  mount(App, { target: document.body });
  // Ready before it is wanted, so that letters typed straight after its shortcut reach it.
  requestIdleCallback(loadPicker);
});
