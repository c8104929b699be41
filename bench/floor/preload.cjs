const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('next', () => ipcRenderer.invoke('next'));
