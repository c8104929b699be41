import { mount } from 'svelte';
import App from './App.svelte';
import { view } from './state/view.svelte';
import './styles/theme.css';
import './styles/controls.css';

await view.connect();
mount(App, { target: document.body });
