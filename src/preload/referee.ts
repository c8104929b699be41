import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './contract';

const bridge: Bridge = {
  ask: (name, ...request) => ipcRenderer.invoke('ask', name, ...request),
  askNow: (name, request) => ipcRenderer.sendSync('ask-now', name, request),
  on: (name, listener) => void ipcRenderer.on(`event:${name}`, (_, event) => listener(event)),
};

contextBridge.exposeInMainWorld('secondSight', bridge);
