import { mount } from 'svelte';
import App from './App.svelte';
import { loadFonts } from './fonts';
import { view } from './state/view.svelte';
import './styles/theme.css';
import './styles/controls.css';

await Promise.all([view.connect(), loadFonts()]);
mount(App, { target: document.body });
