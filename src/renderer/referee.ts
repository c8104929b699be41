import { mount } from 'svelte';
import { runAppCommand } from './app-commands';
import App from './App.svelte';
import { loadFonts } from './fonts';
import { loadPicker } from './forms/pick-verb';
import { bar, view } from './state';
import './styles/theme.css';
import './styles/controls.css';

bar.onAppCommand = runAppCommand;
await Promise.all([view.connect(), loadFonts()]);
mount(App, { target: document.body });
// Ready before it is wanted, so that letters typed straight after its shortcut reach it.
requestIdleCallback(loadPicker);
