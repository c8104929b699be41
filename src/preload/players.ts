import { contextBridge, ipcRenderer } from 'electron';
import type { PlayerBridge, PlayerView } from './contract';

let latest: [view: PlayerView | null, isFullScreen: boolean] = [null, false];
let listener: Parameters<PlayerBridge['watch']>[0] | undefined;

ipcRenderer.on('players', (_, ...sent: typeof latest) => {
  latest = sent;
  listener?.(...sent);
});

const bridge: PlayerBridge = { watch: (given) => (listener = given)(...latest) };

contextBridge.exposeInMainWorld('secondSight', bridge);
