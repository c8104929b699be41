import { contextBridge, ipcRenderer } from 'electron';
import type { PlayerBridge, PlayerView } from './contract';

let latest: PlayerView | null = null;
let listener: Parameters<PlayerBridge['watch']>[0] | undefined;

ipcRenderer.on('players', (_, view: PlayerView | null) => {
  latest = view;
  listener?.(view);
});

const bridge: PlayerBridge = { watch: (given) => (listener = given)(latest) };

contextBridge.exposeInMainWorld('secondSight', bridge);
