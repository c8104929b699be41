import { mount } from 'svelte';
import PlayerScreen from './players/PlayerScreen.svelte';
import './styles/theme.css';

mount(PlayerScreen, { target: document.body });
